package judge;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.AbstractMap;
import java.util.Arrays;

public class Driver {
  /** LeetCode has JavaFX's Pair. */
  @SuppressWarnings("serial")
  public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
      super(key, value);
    }
  }

  public static void main(String[] args) throws Exception {
    PrintStream answers = new PrintStream("answers.txt", "UTF-8");
    Method method = findMethod();
    answers.println(method == null ? "absent" : "ready");
    if (method == null)
      return;
    method.setAccessible(true);
    try (BufferedReader boards = new BufferedReader(new FileReader("boards.txt"))) {
      for (String line; (line = boards.readLine()) != null;) {
        Object value = method.invoke(create(method.getDeclaringClass()), (Object) parse(line));
        System.out.flush();
        answers.println("= " + (value instanceof String ? "\"" + value + "\"" : value));
      }
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      System.out.flush();
      Throwable error = wrapper.getCause();
      error.setStackTrace(Arrays.stream(error.getStackTrace())
                              .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                              .limit(20)
                              .toArray(StackTraceElement[] ::new));
      error.printStackTrace();
      if (error instanceof OutOfMemoryError)
        answers.println("memory");
      Runtime.getRuntime().halt(1);
    }
  }

  /** The method in class Solution, or else in whichever class has it. */
  private static Method findMethod() throws ClassNotFoundException {
    Method found = null;
    String[] files = new File(".").list((folder, name) -> name.endsWith(".class"));
    Arrays.sort(files);
    for (String file : files) {
      Class<?> type =
          Class.forName(file.replace(".class", ""), false, Driver.class.getClassLoader());
      try {
        Method method = type.getDeclaredMethod("movesToChessboard", int[][].class);
        if (found == null || type.getSimpleName().equals("Solution"))
          found = method;
      } catch (NoSuchMethodException absent) {
        continue;
      }
    }
    return found;
  }

  /** A new instance. An inner class needs one of its outer class first. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                         : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(type.getEnclosingClass()))
                   : constructor.newInstance();
  }

  private static int[][] parse(String line) {
    int space = line.indexOf(' ');
    int n = Integer.parseInt(line.substring(0, space));
    int[][] board = new int[n][n];
    for (int k = 0; k < n * n; k++) board[k / n][k % n] = line.charAt(space + 1 + k) - '0';
    return board;
  }
}
