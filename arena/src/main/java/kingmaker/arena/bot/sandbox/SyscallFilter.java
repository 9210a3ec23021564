package kingmaker.arena.bot.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The seccomp program of the sandbox. It keeps a bot in its process group, on its cores and stopped
 * while paused, and blocks the kinds of memory that cannot be measured. Linux remembers which calls
 * a filter always allows, so reads and writes never run it.
 */
final class SyscallFilter {
  private static final int LOAD = 0x20;
  private static final int AND = 0x54;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int RETURN = 0x06;

  // Offsets in struct seccomp_data.
  private static final int NUMBER = 0;
  private static final int ARCHITECTURE = 4;
  private static final int ARGUMENTS = 16;

  private static final int ALLOW = 0x7fff0000;

  /**
   * The call reports success and does nothing, so that a program that requires it keeps running.
   */
  private static final int IGNORE = 0x00050000;

  private static final int FORBID = IGNORE | 1;
  private static final int ABSENT = IGNORE | 38;
  private static final int NO_SUCH_FAMILY = IGNORE | 97;

  private static final int X32_CALLS = 0x40000000;
  private static final int SIGCONT = 18;
  private static final int F_SETSIG = 10;
  private static final int PR_SET_PDEATHSIG = 1;
  private static final int PR_SET_DUMPABLE = 4;
  private static final int EXIT_SIGNAL = 0xff;
  private static final int CLONE_FILES = 0x400;
  private static final int CLONE_THREAD = 0x10000;
  private static final int CLONE_NEWUSER = 0x10000000;
  private static final int CLOSE_RANGE_UNSHARE = 2;

  /**
   * The allowed socket families: Unix, IPv4, IPv6 and netlink. The network namespace confines
   * these, but not all others.
   */
  private static final List<Integer> FAMILIES = List.of(1, 2, 10, 16);

  private SyscallFilter() {}

  /** The processors for which there is a filter. */
  enum Processor {
    X86_64(0xc000003e),
    AARCH64(0xc00000b7);

    private final int auditCode;

    Processor(int auditCode) {
      this.auditCode = auditCode;
    }

    static Optional<Processor> current() {
      return switch (System.getProperty("os.arch")) {
        case "amd64", "x86_64" -> Optional.of(X86_64);
        case "aarch64" -> Optional.of(AARCH64);
        default -> Optional.empty();
      };
    }
  }

  /** The calls that the filter looks at, with their numbers on each processor. */
  enum Call {
    ADD_KEY(248, 217),
    BPF(321, 280),
    CLONE(56, 220),
    CLONE3(435, 435),
    CLOSE_RANGE(436, 436),
    FCNTL(72, 25),
    IO_URING_SETUP(425, 425),
    KEYCTL(250, 219),
    KILL(62, 129),
    MEMFD_SECRET(447, 447),
    MQ_OPEN(240, 180),
    MSGGET(68, 186),
    PERF_EVENT_OPEN(298, 241),
    PIDFD_SEND_SIGNAL(424, 424),
    PRCTL(157, 167),
    PROCESS_VM_WRITEV(311, 271),
    PTRACE(101, 117),
    REQUEST_KEY(249, 218),
    RT_SIGQUEUEINFO(129, 138),
    RT_TGSIGQUEUEINFO(297, 240),
    SCHED_SETAFFINITY(203, 122),
    SEMGET(64, 190),
    SETNS(308, 268),
    SETPGID(109, 154),
    SETSID(112, 157),
    SHMGET(29, 194),
    SOCKET(41, 198),
    SYSLOG(103, 116),
    TGKILL(234, 131),
    TIMER_CREATE(222, 107),
    TKILL(200, 130),
    UNSHARE(272, 97),
    USERFAULTFD(323, 282);

    private final int x86;
    private final int arm;

    Call(int x86, int arm) {
      this.x86 = x86;
      this.arm = arm;
    }

    int number(Processor processor) {
      return processor == Processor.X86_64 ? x86 : arm;
    }
  }

  /** True if the masked bits in the low 32 bits of an argument equal the value. */
  private record Condition(int argument, int mask, int value) {}

  private record Rule(Call call, int verdict, List<Condition> conditions) {}

  static byte[] assemble(Processor processor) {
    ByteBuffer code = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    // Another instruction set, such as 32-bit x86, has other numbers for the same calls.
    emit(code, LOAD, 0, ARCHITECTURE);
    emit(code, IF_EQUAL, 2, processor.auditCode);
    emit(code, LOAD, 0, NUMBER);
    emit(code, IF_AT_LEAST, 1, X32_CALLS);
    emit(code, RETURN, 0, ABSENT);
    for (Rule rule : rules()) {
      int toNextRule = 3 * rule.conditions().size() + 1;
      emit(code, LOAD, 0, NUMBER);
      emit(code, IF_EQUAL, toNextRule, rule.call().number(processor));
      for (Condition condition : rule.conditions()) {
        toNextRule -= 3;
        emit(code, LOAD, 0, ARGUMENTS + Long.BYTES * condition.argument());
        emit(code, AND, 0, condition.mask());
        emit(code, IF_EQUAL, toNextRule, condition.value());
      }
      emit(code, RETURN, 0, rule.verdict());
    }
    emit(code, RETURN, 0, ALLOW);
    return Arrays.copyOf(code.array(), code.position());
  }

  private static List<Rule> rules() {
    List<Rule> rules = new ArrayList<>();
    // Calls that would leave the process group that is paused, or the game's cores.
    always(rules, IGNORE, Call.SETSID, Call.SETPGID, Call.SCHED_SETAFFINITY);

    // Calls that send SIGCONT or have it sent. A timer's signal is behind a pointer, which seccomp
    // cannot read.
    for (Call call : List.of(Call.KILL, Call.TKILL, Call.RT_SIGQUEUEINFO, Call.PIDFD_SEND_SIGNAL)) {
      rules.add(rule(call, FORBID, is(1, SIGCONT)));
    }
    rules.add(rule(Call.TGKILL, FORBID, is(2, SIGCONT)));
    rules.add(rule(Call.RT_TGSIGQUEUEINFO, FORBID, is(2, SIGCONT)));
    rules.add(rule(Call.FCNTL, FORBID, is(1, F_SETSIG), is(2, SIGCONT)));
    rules.add(rule(Call.PRCTL, FORBID, is(0, PR_SET_PDEATHSIG), is(1, SIGCONT)));
    rules.add(rule(Call.CLONE, FORBID, new Condition(0, EXIT_SIGNAL, SIGCONT)));
    always(rules, ABSENT, Call.TIMER_CREATE, Call.MQ_OPEN, Call.IO_URING_SETUP);

    // Memory that /proc does not show, and ways to hide open files from it.
    always(rules, ABSENT, Call.SHMGET, Call.MSGGET, Call.SEMGET, Call.MEMFD_SECRET);
    rules.add(rule(Call.PRCTL, IGNORE, is(0, PR_SET_DUMPABLE)));
    rules.add(rule(Call.CLONE, FORBID, new Condition(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD)));
    rules.add(rule(Call.CLOSE_RANGE, ABSENT, has(2, CLOSE_RANGE_UNSHARE)));

    // New namespaces. Seccomp cannot read the flags of clone3 either, and libraries fall back on
    // clone.
    rules.add(rule(Call.CLONE, FORBID, has(0, CLONE_NEWUSER)));
    always(rules, ABSENT, Call.CLONE3);
    always(rules, FORBID, Call.UNSHARE, Call.SETNS);

    // Parts of the kernel that no bot needs.
    always(rules, FORBID, Call.PTRACE, Call.PROCESS_VM_WRITEV, Call.BPF, Call.PERF_EVENT_OPEN);
    always(rules, FORBID, Call.USERFAULTFD, Call.SYSLOG);
    always(rules, FORBID, Call.ADD_KEY, Call.REQUEST_KEY, Call.KEYCTL);
    FAMILIES.forEach(family -> rules.add(rule(Call.SOCKET, ALLOW, is(0, family))));
    always(rules, NO_SUCH_FAMILY, Call.SOCKET);
    return rules;
  }

  private static void always(List<Rule> rules, int verdict, Call... calls) {
    for (Call call : calls) {
      rules.add(rule(call, verdict));
    }
  }

  private static Rule rule(Call call, int verdict, Condition... conditions) {
    return new Rule(call, verdict, List.of(conditions));
  }

  private static Condition is(int argument, int value) {
    return new Condition(argument, -1, value);
  }

  private static Condition has(int argument, int flag) {
    return new Condition(argument, flag, flag);
  }

  /** Adds an instruction. A test that fails skips {@code otherwise} instructions. */
  private static void emit(ByteBuffer code, int operation, int otherwise, int operand) {
    code.putShort((short) operation).put((byte) 0).put((byte) otherwise).putInt(operand);
  }
}
