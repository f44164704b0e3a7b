// Checks the quotations, links and passes of every lesson, or of those named, without building the site.
import { lessonFolders } from "./generator/course.ts";
import { renderLesson } from "./generator/lesson/lesson.ts";

const folders = [...lessonFolders("basics"), ...lessonFolders("samples")];
const names = process.argv.length > 2 ? process.argv.slice(2) : ["basics", "samples"];
const problems = names.flatMap((name) => {
  const named = folders.filter((folder) => folder.split("/").includes(name));
  if (named.length === 0) return `There is no lesson "${name}".`;
  return named.flatMap((folder) => renderLesson(folder).problems);
});
console.error(problems.join("\n") || "Every quotation, link and pass is in place.");
process.exitCode = Number(problems.length > 0);
