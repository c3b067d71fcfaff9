package chessboard_judge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;

/** Tells the events of a call. Only the thread that comes first is followed. */
public class Trace {
  private static final int NOTHING = 0;
  private static final int VALUES = 2;
  private static final Thread FOLLOWED = Thread.currentThread();
  private static final String[] PLAN = System.getenv("CHESSBOARD_TRACE").split(" ");
  private static final PrintStream ANSWERS = open();

  private static int changes;
  private static long nextChange = 1;
  private static int detail = Integer.parseInt(PLAN[1]);
  private static long count;
  private static int depth;
  private static long outerStep;
  private static int outerLine;
  private static String head;
  private static Throwable raised;

  /** If this or `enter` is true, `values` must follow. */
  public static boolean line(int line) {
    if (Thread.currentThread() != FOLLOWED)
      return false;
    if (++count == nextChange) {
      detail = Integer.parseInt(PLAN[2 * changes++ + 1]);
      nextChange = Long.parseLong(PLAN[2 * changes]);
    }
    if (depth == 1) {
      outerStep = count;
      outerLine = line;
    }
    return isTelling() && start("line " + count + " " + line);
  }

  public static boolean enter(String function) {
    if (Thread.currentThread() == FOLLOWED)
      depth++;
    return isTelling() && start("enter " + function);
  }

  /** Each name is followed by its value. */
  public static boolean values(Object... all) {
    StringBuilder event = new StringBuilder(head);
    for (int k = 0; k + 1 < all.length; k += 2) {
      String text = Printer.shown(all[k + 1], Printer.LONGEST_VALUE);
      if (!text.isEmpty())
        event.append('\t').append(all[k]).append('=').append(text);
    }
    tell(event + "\t");
    return true;
  }

  public static <T> T gave(T value) {
    if (isTelling())
      tell(detail == VALUES ? "gave " + Printer.shown(value, Printer.LONGEST_VALUE) + "\t"
                            : "gave " + Printer.shown(value, 2));
    return value;
  }

  public static void raise(Throwable error) {
    if (!isTelling())
      return;
    raised = error;
    tell("raise");
  }

  public static void caught() {
    if (!isTelling() || raised == null)
      return;
    boolean isSlip = raised instanceof NullPointerException || raised instanceof ClassCastException;
    tell((isSlip ? "caught-slip " : "caught ") + Printer.error(raised));
    raised = null;
  }

  public static void leave() {
    if (isTelling())
      tell("leave");
    if (Thread.currentThread() == FOLLOWED && --depth == 0)
      tell("end " + count + " " + outerStep + " " + outerLine);
  }

  /** For a lambda that is one expression. The compiler chooses by whether that has a value. */
  public static <T> T call(Runnable start, Supplier<T> body) {
    try {
      start.run();
      return gave(body.get());
    } catch (Throwable error) {
      raise(error);
      throw error;
    } finally {
      leave();
    }
  }

  public static void call(Runnable start, Runnable body) {
    call(start, () -> {
      body.run();
      return body; // A lambda is not shown.
    });
  }

  private static boolean isTelling() {
    return detail != NOTHING && Thread.currentThread() == FOLLOWED;
  }

  private static boolean start(String event) {
    head = event;
    if (detail != VALUES)
      tell(event);
    return detail == VALUES;
  }

  private static void tell(String event) {
    ANSWERS.writeBytes((event + "\n").getBytes(java.nio.charset.StandardCharsets.UTF_8));
  }

  private static PrintStream open() {
    try {
      return new PrintStream(new FileOutputStream("answers.txt", true));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
