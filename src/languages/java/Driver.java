package chessboard_judge;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Calls the method in the class that entry.txt names. */
public class Driver {
  private static final String SHARE = System.getenv().getOrDefault("CHESSBOARD_SHARE", "");
  /** Freed so that there is room to report a full heap. */
  private static byte[] reserve = new byte[1 << 20];

  public static void main(String[] args) throws Exception {
    OutputStream file = new FileOutputStream("answers" + SHARE + ".txt", true);
    PrintStream answers =
        new PrintStream(new BufferedOutputStream(file, 256), SHARE.isEmpty(), "UTF-8");
    try {
      String name = Files.readString(Path.of("entry.txt"));
      Class<?> type = Class.forName(name, false, Driver.class.getClassLoader());
      answerEach(type.getDeclaredMethod("movesToChessboard", int[][].class), answers);
      answers.flush();
    } catch (ClassNotFoundException | NoSuchMethodException absent) {
      answers.println("absent");
    } catch (InvocationTargetException | ExceptionInInitializerError | OutOfMemoryError thrown) {
      reserve = null;
      System.out.flush();
      Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
      printTrace(error);
      answers.println("error " + error.toString().lines().findFirst().orElse(""));
      if (error instanceof OutOfMemoryError)
        answers.println("memory");
      Runtime.getRuntime().halt(1);
    }
  }

  private static void answerEach(Method method, PrintStream answers) throws Exception {
    method.setAccessible(true);
    boolean isTraced = System.getenv("CHESSBOARD_TRACE") != null;
    answers.println("ready");
    Maker maker = new Maker(method.getDeclaringClass());
    try (BufferedReader boards = new BufferedReader(new FileReader("boards" + SHARE + ".txt"))) {
      for (String line; (line = boards.readLine()) != null;) {
        int[][] board = parse(line);
        Object value = method.invoke(maker.make(), (Object) board);
        if (isTraced && !Arrays.deepEquals(board, parse(line)))
          answers.println("changed");
        System.out.flush();
        String text = value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        answers.write(("= " + text + "\n").getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  /** Prints only the frames above the call of the solution. */
  private static void printTrace(Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      cause.setStackTrace(
          Arrays.stream(cause.getStackTrace())
              .takeWhile(
                  frame -> !frame.getClassName().matches(".*(\\.reflect\\..*|_judge.Driver)"))
              .limit(20)
              .toArray(StackTraceElement[] ::new));
    }
    error.printStackTrace();
  }

  /** It makes new instances. An inner class needs one of its outer class first. */
  private static class Maker {
    final Maker outer;
    final Constructor<?> constructor;

    Maker(Class<?> type) throws ReflectiveOperationException {
      boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
      outer = isInner ? new Maker(type.getEnclosingClass()) : null;
      constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                            : type.getDeclaredConstructor();
      constructor.setAccessible(true);
    }

    Object make() throws ReflectiveOperationException {
      return outer != null ? constructor.newInstance(outer.make()) : constructor.newInstance();
    }
  }

  private static int[][] parse(String line) {
    int space = line.indexOf(' ');
    int n = Integer.parseInt(line.substring(0, space));
    int[][] board = new int[n][n];
    int next = space + 1;
    for (int[] row : board) {
      for (int c = 0; c < n; c++) row[c] = line.charAt(next++) - '0';
    }
    return board;
  }
}
