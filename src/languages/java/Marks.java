package chessboard_judge;

import java.io.PrintStream;

/** Follows the marks that entry.cpp puts before each `return`. */
public class Marks {
  /** A look at the stack is slow, and the traced call has the same time limit as any other. */
  private static final int MOST_LOOKS = 20_000;
  private static int looks;
  private static int ended;
  private static int minusOne;

  public static int minusOne(int line) {
    if (minusOne == 0)
      minusOne = line;
    return -1;
  }

  /** The outer method is the one that the driver has called. The walk skips reflection. */
  public static void atReturn(int line) {
    if (looks++ > MOST_LOOKS)
      return;
    var caller = StackWalker.getInstance().walk(frames -> frames.skip(2).findFirst());
    if (caller.isPresent() && caller.get().getClassName().equals(Driver.class.getName()))
      ended = line;
  }

  static void tell(PrintStream answers) {
    if (minusOne > 0)
      answers.println("minus-one " + minusOne);
    if (ended > 0)
      answers.println("step " + ended);
  }
}
