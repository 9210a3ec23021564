@import java.util.List
@import kingmaker.arena.server.web.Attention
@param List<Attention.Subject> subjects
@for(int at = 0; at < subjects.size(); at++)
  <a href="${subjects.get(at).link()}"><bdi>${subjects.get(at).name()}</bdi></a>${at + 1 < subjects.size() ? "," : ""}
@endfor
