package kingmaker.arena.tournament.format;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A maximum matching in a graph, found by Edmonds' blossom algorithm. */
final class Matching {
  static final int NONE = -1;

  private final BitSet[] edges;
  private final int[] mate;
  private final BitSet settled = new BitSet();

  /**
   * Finds the pairs. The first vertex of {@code order} gets a mate if it has any edge.
   *
   * @param edges each vertex's neighbours
   * @param order all vertices
   */
  Matching(BitSet[] edges, List<Integer> order) {
    this.edges = edges;
    mate = new int[edges.length];
    Arrays.fill(mate, NONE);
    for (int vertex : order) {
      if (mate[vertex] == NONE) {
        new Search(vertex).augment();
      }
    }
  }

  boolean isPerfect() {
    return Arrays.stream(mate).noneMatch(other -> other == NONE);
  }

  /** Returns each vertex's mate, or {@link #NONE}. */
  int[] mates() {
    return mate.clone();
  }

  /** Pairs two vertices permanently, unless the matching would then have fewer pairs. */
  boolean settle(int a, int b) {
    if (settled.get(a) || settled.get(b) || !edges[a].get(b)) {
      return false;
    }
    int leftByA = mate[a];
    int leftByB = mate[b];
    int[] before = mates();
    unpair(a);
    unpair(b);
    pair(a, b);
    settled.set(a);
    settled.set(b);
    if (leftByA == b
        || leftByA == NONE
        || leftByB == NONE
        || new Search(leftByA).augment()
        || new Search(leftByB).augment()) {
      return true;
    }
    System.arraycopy(before, 0, mate, 0, mate.length);
    settled.clear(a);
    settled.clear(b);
    return false;
  }

  private void pair(int a, int b) {
    mate[a] = b;
    mate[b] = a;
  }

  private void unpair(int vertex) {
    if (mate[vertex] != NONE) {
      mate[mate[vertex]] = NONE;
      mate[vertex] = NONE;
    }
  }

  /**
   * A tree of alternating paths from one single vertex, in which an odd cycle counts as its base.
   */
  private final class Search {
    private final int root;
    private final int[] parent = new int[mate.length];
    private final int[] base = new int[mate.length];
    private final BitSet outer = new BitSet();
    private final Deque<Integer> queue = new ArrayDeque<>();

    Search(int root) {
      this.root = root;
      Arrays.fill(parent, NONE);
      Arrays.setAll(base, vertex -> vertex);
      reach(root);
    }

    /** Gives the root a mate if that can be done without taking one from another vertex. */
    boolean augment() {
      while (!queue.isEmpty()) {
        int from = queue.removeFirst();
        BitSet neighbours = (BitSet) edges[from].clone();
        neighbours.andNot(settled);
        for (int to = neighbours.nextSetBit(0); to >= 0; to = neighbours.nextSetBit(to + 1)) {
          if (to != root && mate[to] == NONE) {
            parent[to] = from;
            flipPathFrom(to);
            return true;
          }
        }
        neighbours.stream().forEach(to -> grow(from, to));
      }
      return false;
    }

    private void grow(int from, int to) {
      if (base[from] == base[to] || mate[from] == to) {
        return;
      }
      if (outer.get(to)) {
        shrinkCycle(from, to);
      } else if (parent[to] == NONE) {
        parent[to] = from;
        reach(mate[to]);
      }
    }

    private void shrinkCycle(int a, int b) {
      int top = commonAncestor(a, b);
      BitSet cycle = new BitSet();
      markPath(a, b, top, cycle);
      markPath(b, a, top, cycle);
      for (int vertex = 0; vertex < base.length; vertex++) {
        if (cycle.get(base[vertex])) {
          base[vertex] = top;
          reach(vertex);
        }
      }
    }

    private int commonAncestor(int a, int b) {
      BitSet above = new BitSet();
      above.set(root);
      for (int vertex = base[a]; vertex != root; vertex = base[parent[mate[vertex]]]) {
        above.set(vertex);
      }
      int ancestor = base[b];
      while (!above.get(ancestor)) {
        ancestor = base[parent[mate[ancestor]]];
      }
      return ancestor;
    }

    /** Marks one side of a cycle, and lets paths through it go round by the other side. */
    private void markPath(int start, int across, int top, BitSet cycle) {
      int behind = across;
      for (int vertex = start; base[vertex] != top; vertex = parent[behind]) {
        cycle.set(base[vertex]);
        cycle.set(base[mate[vertex]]);
        parent[vertex] = behind;
        behind = mate[vertex];
      }
    }

    private void flipPathFrom(int end) {
      int vertex = end;
      while (vertex != NONE) {
        int next = mate[parent[vertex]];
        pair(vertex, parent[vertex]);
        vertex = next;
      }
    }

    private void reach(int vertex) {
      if (!outer.get(vertex)) {
        outer.set(vertex);
        queue.addLast(vertex);
      }
    }
  }
}
