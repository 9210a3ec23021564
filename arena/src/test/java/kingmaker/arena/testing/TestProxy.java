package kingmaker.arena.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import kingmaker.arena.bot.process.Threads;
import org.apache.commons.io.IOUtils;

/** A proxy on the loopback address in front of {@link TestPostgres}, for making network outages. */
public final class TestProxy implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Socket> clients = new CopyOnWriteArrayList<>();
  private final List<Socket> servers = new CopyOnWriteArrayList<>();
  private final String direct;
  private final int port;
  private volatile boolean down;

  public TestProxy(String url) throws IOException {
    direct = url;
    port = URI.create(url.substring("jdbc:".length())).getPort();
    Threads.daemon("proxy", this::accept);
  }

  /** Returns the database's URL through the proxy. */
  public String url() {
    return direct.replace(":" + port + "/", ":" + listener.getLocalPort() + "/");
  }

  /** Breaks every connection and refuses new ones. The server is not told, so its sessions stay. */
  public synchronized void cut() {
    down = true;
    clients.forEach(IOUtils::closeQuietly);
  }

  public void restore() {
    down = false;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
    servers.forEach(IOUtils::closeQuietly);
  }

  private void accept() {
    try {
      while (true) {
        connect(listener.accept());
      }
    } catch (IOException e) {
      if (!listener.isClosed()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private synchronized void connect(Socket client) throws IOException {
    if (down) {
      client.close();
      return;
    }
    Socket server = new Socket(InetAddress.getLoopbackAddress(), port);
    clients.add(client);
    servers.add(server);
    Threads.daemon("proxy-up", () -> forward(client, server, client));
    Threads.daemon("proxy-down", () -> forward(server, client, client));
  }

  private static void forward(Socket from, Socket to, Socket client) {
    try (client) {
      to.setTcpNoDelay(true);
      from.getInputStream().transferTo(to.getOutputStream());
    } catch (IOException cutOff) {
      // The server's side stays open until the proxy is closed.
    }
  }
}
