// Every page works without this. It only makes things quicker.
import { completeNames } from "./complete.js";
import { answerWhileTyping } from "./live.js";
import { openReferencesInPlace } from "./references.js";
import { enableTools } from "./tools.js";

completeNames(document);
answerWhileTyping(document.querySelector("#ask"), completeNames);
openReferencesInPlace();
enableTools();
// Back brings a page as it was left, with the next search typed over its list.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelector("#search")?.reset());
