@import java.util.List
@param String id
@param String heading
@param List<String> lines
@if(!lines.isEmpty())
  <h2>${heading} <small>${lines.size()}</small></h2>
  <ul id="${id}">@for(String line : lines)<li>${line}</li>@endfor</ul>
@endif
