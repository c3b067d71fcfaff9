import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Usage: Compile METHOD FOLDER, where FOLDER holds the learner's own file. Compiles into
 * classes/, and writes the name of the class that has METHOD to entry.txt. Unlike javac, it takes a
 * public class of any name, and its further attempts cost little.
 */
public class Compile {
  private static final String NO_SOURCES = "classes";
  private static final String IMPORTS = "import java.io.*; import java.math.*; import java.util.*; "
      + "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
      + "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
      + "import javafx.util.*; ";

  public static void main(String[] args) throws IOException {
    String own = read("solution.java");
    String code = own;
    Attempt attempt = new Attempt(code, NO_SOURCES);
    // Folders named "java" are common, but the runtime refuses such a package.
    if (attempt.packagePrefix().startsWith("java.")) {
      int at =
          (int) attempt.positions().getStartPosition(attempt.unit, attempt.unit.getPackageName());
      code = own.substring(0, at) + "J" + own.substring(at + 1);
      attempt = new Attempt(code, NO_SOURCES);
    }
    // Additions go after the learner's imports, on the same line, so line numbers are kept.
    String head = code.substring(0, attempt.endOfImports());
    String body = code.substring(head.length());
    String start = "";
    if (new Attempt(head + "class Solution {" + body + "\n}", NO_SOURCES).startsWithMethods()) {
      start = "class Solution {";
      body += "\n}";
      attempt = new Attempt(head + start + body, NO_SOURCES);
    }
    String entry = attempt.classWith(args[0]); // Generating code empties the tree.
    String beside = attempt.sourcePath(Path.of(args[1]));
    attempt.generate();
    // The learner's folder comes last, so that no file there hides a standard class.
    for (String sources : List.of(NO_SOURCES, beside)) {
      if (!attempt.lacksName())
        break;
      attempt = new Attempt(head + IMPORTS + start + body, sources);
      attempt.generate();
    }
    for (Diagnostic<? extends JavaFileObject> error : attempt.errors) show(error, attempt, own);
    if (!attempt.errors.isEmpty())
      System.exit(1);
    Files.writeString(Path.of("entry.txt"), entry);
  }

  /** Prints an error with the line as the learner wrote it. */
  private static void show(Diagnostic<? extends JavaFileObject> error, Attempt attempt, String own)
      throws IOException {
    String message = "error: " + error.getMessage(Locale.ROOT);
    if (error.getLineNumber() == Diagnostic.NOPOS) {
      System.out.println(message);
      return;
    }
    JavaFileObject file = error.getSource();
    boolean isOwn = file.toUri().equals(attempt.unit.getSourceFile().toUri());
    String compiled = file.getCharContent(true).toString();
    String[] lines = (isOwn ? own : compiled).split("\n");
    int number = (int) Math.min(error.getLineNumber(), lines.length);
    String line = lines[number - 1];
    // Counted from the line's end, which additions do not move.
    int position = (int) error.getPosition();
    int column = line.length() - ((compiled + "\n").indexOf('\n', position) - position);
    String indent = line.substring(0, Math.max(column, 0)).replaceAll("[^\t]", " ");
    System.out.printf("%s:%d: %s%n%s%n%s^%n", file.getName(), number, message, line, indent);
  }

  private static String read(String name) throws IOException {
    return new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
  }

  private static JavaFileObject source(String name, String code) {
    return new SimpleJavaFileObject(Path.of(name).toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoresErrors) {
        return code;
      }

      @Override
      public boolean isNameCompatible(String className, JavaFileObject.Kind kind) {
        return !className.endsWith("-info");
      }
    };
  }

  /** One run of the compiler. It parses at once, and goes on in `generate`. */
  private static class Attempt {
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final JavacTask task;
    final CompilationUnitTree unit;

    Attempt(String code, String sources) throws IOException {
      // With "inline", joining strings costs no time at the start of a run.
      List<String> options = List.of("-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8",
          "-d", "classes", "-cp", "classes:ours", "-sourcepath", sources);
      List<JavaFileObject> files = List.of(source("solution.java", code));
      task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostic -> {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR)
          errors.add(diagnostic);
      }, options, null, files);
      unit = task.parse().iterator().next();
    }

    void generate() throws IOException {
      if (errors.isEmpty())
        task.generate();
    }

    boolean lacksName() {
      return errors.stream().anyMatch(
          error -> error.getCode().matches("compiler.err.(cant.resolve|doesnt.exist).*"));
    }

    int endOfImports() {
      List<? extends Tree> imports = unit.getImports();
      Tree last = imports.isEmpty() ? unit.getPackage() : imports.get(imports.size() - 1);
      if (last == null)
        return 0;
      return (int) Math.max(0, positions().getEndPosition(unit, last));
    }

    SourcePositions positions() {
      return Trees.instance(task).getSourcePositions();
    }

    /** Whether the first class has a method of its own. */
    boolean startsWithMethods() {
      return unit.getTypeDecls().stream().limit(1).anyMatch(type
          -> type instanceof ClassTree
              && ((ClassTree) type).getMembers().stream().anyMatch(MethodTree.class ::isInstance));
    }

    String packagePrefix() {
      return unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    }

    /** The learner's folder, and the one where its package's folders begin. */
    String sourcePath(Path beside) {
      String up = packagePrefix().replaceAll("[^.]+\\.", "../");
      return beside + File.pathSeparator + beside.resolve(up).normalize();
    }

    /** The class that has the method. Of several, Solution or Main is preferred. */
    String classWith(String method) {
      List<String> found = new ArrayList<>();
      for (Tree type : unit.getTypeDecls()) collect(type, packagePrefix(), method, found);
      return found.stream()
          .filter(name -> name.matches("(.*[.$])?(Solution|Main)"))
          .findFirst()
          .orElse(found.isEmpty() ? packagePrefix() + "Solution" : found.get(0));
    }

    static void collect(Tree tree, String prefix, String method, List<String> found) {
      if (!(tree instanceof ClassTree))
        return;
      String name = prefix + ((ClassTree) tree).getSimpleName();
      for (Tree member : ((ClassTree) tree).getMembers()) {
        if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals(method))
          found.add(name);
        collect(member, name + "$", method, found);
      }
    }
  }
}
