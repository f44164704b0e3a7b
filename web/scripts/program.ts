// The page of a sample that stands outside the framework.
import { part } from "../figure/dom.ts";
import { runProgram } from "../figure/program.ts";
import { showSourceOnDemand } from "../figure/source.ts";
import { enlivenLesson } from "../lesson/start.ts";

void runProgram(part(document, ".figure"));
enlivenLesson();
void showSourceOnDemand();
