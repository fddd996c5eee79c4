import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Runs the class args[1] from the folder args[0] for each line of input, with classes that are loaded anew. */
public class GridwrightServer {
    static volatile int exitCode;

    /** Programs close their output when they are done, and the next one still needs it. */
    static PrintStream unclosable(FileDescriptor descriptor) throws IOException {
        return new PrintStream(new FileOutputStream(descriptor), true, "UTF-8") {
            @Override
            public void close() {
                flush();
            }
        };
    }

    static void runMain(ClassLoader loader, String[] args) {
        try {
            Method main = Class.forName(args[1], true, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("Gridwright.*|.*\\.reflect\\..*|java\\.lang\\.Thread"))
                .toArray(StackTraceElement[]::new));
            System.err.print("Exception in thread \"main\" ");
            cause.printStackTrace();
            exitCode = 1;
        }
    }

    /** Waits as the runtime does at a program's end, and returns whether any thread is left. */
    static boolean awaitThreads(ThreadGroup group) throws InterruptedException {
        for (;;) {
            Thread[] threads = new Thread[group.activeCount() + 1];
            int count = group.enumerate(threads);
            Thread awaited = null;
            for (int i = 0; i < count; i++) {
                if (!threads[i].isDaemon())
                    awaited = threads[i];
            }
            if (awaited == null)
                return count > 0;
            awaited.join();
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = unclosable(FileDescriptor.out);
        URL[] classes = {new File(args[0]).toURI().toURL()};
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        replies.print("ready\n");
        for (String request; (request = requests.readLine()) != null;) {
            System.setIn(new ByteArrayInputStream(request.replace("\\n", "\n").getBytes("UTF-8")));
            System.setOut(unclosable(FileDescriptor.out));
            System.setErr(unclosable(FileDescriptor.err));
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            exitCode = 0;
            ClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
            ThreadGroup group = new ThreadGroup("pupil");
            new Thread(group, new Runnable() {
                public void run() {
                    runMain(loader, args);
                }
            }, "main").start();
            boolean isClean = !awaitThreads(group);
            System.out.flush();
            replies.print("\u001Fgridwright ".concat(Integer.toString(exitCode)).concat(isClean ? " clean\n" : "\n"));
        }
    }
}
