import subprocess
import sys
from pathlib import Path

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(serve, home, tmp_path):
    with serve(home) as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{server.address}api/v1/openapi.json", "--url", server.address),
            *("--checks", CHECKS, "--phases", "examples,coverage,fuzzing"),
            *("--seed", "1", "--max-examples", "25", "--generation-database", "none"),
            *("--header", f"Authorization: Bearer {server.wait_for(r'key=(.+)')[1]}"),
        ]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == 0, done.stdout
        assert "Traceback" not in server.log()
