package kingmaker.arena.bot.build;

import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.process.Program;

/** Python or JavaScript: an interpreter runs the main file. */
record ScriptRecipe(Language language, String main) implements LanguageRecipe {
  @Override
  public boolean builds() {
    return false;
  }

  @Override
  public Program run(Inputs job) throws NotRunnableException {
    Map<String, String> environment =
        language == Language.PYTHON
            ? Map.of("PYTHONUTF8", "1", "PYTHONIOENCODING", "utf-8")
            : Map.of();
    return new Program(List.of(language.tool().require(), "./" + main), job.dir(), environment);
  }
}
