package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;

/** A recipe that the arena works out from a language and a main file. */
sealed interface LanguageRecipe extends BuildRecipe permits ScriptRecipe, JavaRecipe, NativeRecipe {
  Language language();

  String main();

  @Override
  default List<String> identity() {
    return List.of(language().id(), main());
  }

  @Override
  default List<Path> namedFiles(Path dir) {
    return List.of(dir.resolve(main()));
  }
}
