// The exercises of one topic, on their own page or under their lesson.
import { connectExercises } from "../exercises/list.ts";

connectExercises();
