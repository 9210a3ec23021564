@import gg.jte.Content
@import kingmaker.arena.server.web.PageContext
@param PageContext page
@param String action
@param String look = null
@param boolean file = false
@param Content body
<form method="post" action="${action}" class="${look}" enctype="${file ? "multipart/form-data" : null}">
  <input type="hidden" name="csrf" value="${page.token().get()}">
  <input type="hidden" name="form-id" value="${page.formId()}">
  ${body}
</form>
