package chessboard_judge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Writes a learner's values as short text, on one line. It runs none of their code. */
class Printer {
  static final int LONGEST_VALUE = 3000;
  private static final int DEEPEST = 5;

  private final StringBuilder text = new StringBuilder();
  private final int room;

  private Printer(int room) {
    this.room = room;
  }

  /** Empty for what cannot be shown. */
  static String shown(Object value, int room) {
    Printer printer = new Printer(room);
    try {
      printer.put(value, 0);
    } catch (ReflectiveOperationException | RuntimeException unshown) {
      return "";
    }
    return printer.text.toString().replace("\n", "\\n").replace("\t", "\\t");
  }

  static String error(Throwable error) {
    String words = isOwn(error.getClass()) ? error.getClass().getSimpleName() : error.toString();
    return words.lines().findFirst().orElse("");
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() == Printer.class.getClassLoader()
        && !type.getName().equals("javafx.util.Pair");
  }

  private void put(Object value, int depth) throws ReflectiveOperationException {
    if (value == null) {
      text.append("null");
    } else if (value instanceof Enum) {
      text.append(((Enum<?>) value).name());
    } else if (value.getClass().isArray()) {
      text.append('[');
      for (int k = 0; k < Array.getLength(value) && goesOn(k, depth); k++)
        put(Array.get(value, k), depth + 1);
      text.append(']');
    } else if (isOwn(value.getClass()) && !value.getClass().isSynthetic()) {
      putFields(value, depth);
    } else if (value instanceof Collection || value instanceof Map) {
      boolean isList = !(value instanceof Set || value instanceof Map);
      text.append(isList ? '[' : '{');
      int k = 0;
      for (Object item :
          value instanceof Map ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value) {
        if (!goesOn(k++, depth))
          break;
        put(item, depth + 1);
      }
      text.append(isList ? ']' : '}');
    } else if (value instanceof Map.Entry) {
      put(((Map.Entry<?, ?>) value).getKey(), depth + 1);
      text.append(": ");
      put(((Map.Entry<?, ?>) value).getValue(), depth + 1);
    } else if (value instanceof CharSequence) {
      CharSequence all = (CharSequence) value;
      text.append('"').append(all, 0, Math.min(all.length(), room));
      text.append(all.length() > room ? "..." : "\"");
    } else if (value instanceof Character) {
      text.append('\'').append(value).append('\'');
    } else if (value instanceof Number || value instanceof Boolean || value instanceof BitSet) {
      text.append(value);
    } else {
      throw new UnsupportedOperationException();
    }
  }

  private void putFields(Object value, int depth) throws ReflectiveOperationException {
    text.append(value.getClass().getSimpleName()).append('{');
    int k = 0;
    for (Field field : value.getClass().getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic())
        continue;
      if (!goesOn(k++, depth))
        break;
      field.setAccessible(true);
      text.append(field.getName()).append(": ");
      put(field.get(value), depth + 1);
    }
    text.append('}');
  }

  /** Starts the item at this place, if there is room for it. */
  private boolean goesOn(int place, int depth) {
    boolean hasRoom = text.length() < room && depth < DEEPEST;
    text.append(place > 0 ? ", " : "").append(hasRoom ? "" : "...");
    return hasRoom;
  }
}
