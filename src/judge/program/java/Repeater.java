// Runs somebody's program on one input after another, as quick-runs.c asks. Each run loads its
// classes afresh, so that its static fields begin as they should.
package gridwalk;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.*;
import java.nio.file.Files;
import java.util.concurrent.locks.LockSupport;

class Repeater implements Runnable {
  // Enough for any small input, and a recursion that never ends fills it at once.
  private static final long STACK_BYTES = 512 << 10;

  private String name;
  private byte status;

  public void run() {
    try {
      URL[] path = {new File(System.getProperty("java.class.path")).toURI().toURL()};
      java.lang.reflect.Method main = new URLClassLoader(path, getClass().getClassLoader().getParent())
          .loadClass(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (Throwable thrown) {
      status = 1;
      System.err.print("Exception in thread \"main\" ");
      (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
    }
  }

  private static void write(String name, byte[] bytes) throws IOException {
    Files.write(new File(name).toPath(), bytes);
  }

  public static void main(String[] arguments) throws Exception {
    File request = new File("request");
    ThreadGroup group = new ThreadGroup("program"); // the program's own threads are in it too

    for (;;) {
      for (long pause = 100000; !request.exists(); pause = Math.min(pause + pause / 8, 20000000))
        LockSupport.parkNanos(pause);

      ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
      Repeater run = new Repeater();
      run.name = arguments[0];
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(Files.readAllBytes(request.toPath()))));
      System.setOut(new PrintStream(new BufferedOutputStream(output), true));
      System.setErr(new PrintStream(errors));
      Files.delete(request.toPath());
      new Thread(group, run, "main", STACK_BYTES).start();
      for (Thread[] running = new Thread[1]; group.enumerate(running) > 0;) running[0].join();
      // A file that it has left would be there for the next run.
      if (new File(".").list().length > 0) return;
      write("output", output.toByteArray());
      write("errors", errors.toByteArray());
      write("draft", new byte[] {run.status});
      new File("draft").renameTo(new File("status"));
    }
  }
}
