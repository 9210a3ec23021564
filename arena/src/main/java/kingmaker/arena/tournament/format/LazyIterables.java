package kingmaker.arena.tournament.format;

import java.util.Collections;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Iterators that generate a schedule lazily. A stream's flatMap would buffer each part whole. */
final class LazyIterables {
  private LazyIterables() {}

  /** Returns the items of part 1, then of part 2, and so on. Each part is asked for once. */
  static <T> Iterator<T> concatenate(int parts, IntFunction<Iterator<T>> part) {
    return flatten(IntStream.rangeClosed(1, parts).iterator(), part::apply);
  }

  /** Returns the items of each source's part in turn. Each part is asked for once. */
  static <S, T> Iterator<T> flatten(Iterator<S> sources, Function<S, Iterator<T>> part) {
    return new Iterator<>() {
      private Iterator<T> current = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!current.hasNext() && sources.hasNext()) {
          current = part.apply(sources.next());
        }
        return current.hasNext();
      }

      @Override
      public T next() {
        return hasNext() ? current.next() : Collections.<T>emptyIterator().next();
      }
    };
  }
}
