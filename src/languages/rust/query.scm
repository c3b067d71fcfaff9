(source_file) @file
(source_file (inner_attribute_item "!" @inner))
(inner_doc_comment_marker) @inner
(source_file (mod_item !body) @module)
(impl_item type: (_) @solution (#any-of? @solution Solution))

(function_item name: (_) @name body: (_) @body) @function
(closure_expression body: (block) @body) @function
(closure_expression body: (_) @opaque (#not-kind? @opaque block))
(let_declaration pattern: (identifier) @name value: (closure_expression body: (block)) @function)
[(const_item) (static_item) (const_block) (function_item (function_modifiers "const"))] @opaque

(block (_) @statement (#not-kind? @statement function_item use_declaration struct_item enum_item
  impl_item const_item static_item attribute_item inner_attribute_item empty_statement label))
(else_clause (if_expression) @lone)
(match_arm value: (_) @lone (#not-kind? @lone block))
(while_expression condition: (_) @lone (#not-kind? @lone let_condition let_chain))
(return_expression (_) @value @result)
; A block or an arm gives its last expression, and that has a step of its own.
(block (_) @result (#kind? @result identifier scoped_identifier field_expression unary_expression))
(match_arm value: (_) @result)

(if_expression condition: (_) @head consequence: (_) @branch)
(if_expression condition: (_) @head alternative: (_) @branch)
(else_clause "else" @head) @branch
(match_expression value: (_) @head body: (_) @branch)
(match_arm pattern: (_) @head) @branch

[(identifier) (scoped_identifier) (field_expression)] @plain
