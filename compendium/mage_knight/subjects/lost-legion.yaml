# Scenarios of The Lost Legion that topics.yaml does not list.

volkares-return-blitz: {name: Volkare's Return Blitz, kind: scenario}
