import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** Buys one item with nothing but the JDK, and oversells if another client comes in between. */
public final class Buy {
  private Buy() {}

  /** Connects to the address in the environment. */
  public static void main(String[] arguments) throws IOException {
    int port = Integer.parseInt(System.getenv("REDIS_PORT"));
    try (Socket socket = new Socket(System.getenv("REDIS_HOST"), port)) {
      PrintStream out = new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8);
      BufferedReader in =
          new BufferedReader(
              new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
      out.print("*2\r\n$3\r\nGET\r\n$5\r\nstock\r\n");
      in.readLine();
      if (Integer.parseInt(in.readLine()) > 0) {
        out.print("*2\r\n$4\r\nDECR\r\n$5\r\nstock\r\n");
        System.out.println("left " + in.readLine().substring(1));
      }
    }
  }
}
