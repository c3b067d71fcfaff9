; For JavaScript and TypeScript.
(program (_) @top)
(program [(hash_bang_line) (expression_statement (string))] @opening)
(program [(import_statement) (export_statement)] @module)
(import_statement source: (_ (string_fragment) @import))
(export_statement source: (_ (string_fragment) @import))
(call_expression function: (_) @loader arguments: (arguments (_ (string_fragment) @import))
  (#any-of? @loader require import))

(function_declaration name: (_) @name body: (_) @body) @function
(function_expression body: (_) @body) @function
(function_expression name: (_) @name) @function
(method_definition body: (_) @body) @function
(method_definition name: [(property_identifier) (private_property_identifier)] @name
  (#not-any-of? @name constructor)) @function
(arrow_function) @function
(arrow_function body: (statement_block) @body)
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression)] @function)
(variable_declarator value: (arrow_function body: (_) @body.short @result)
  (#not-kind? @body.short statement_block))
(assignment_expression left: [(identifier) @name (member_expression property: (_) @name)]
  right: [(arrow_function) (function_expression)] @function)
(pair key: (property_identifier) @name value: [(arrow_function) (function_expression)] @function)
; These are left and entered again in the middle.
[(generator_function) (generator_function_declaration) (method_definition "*")] @opaque

(statement_block (_) @statement (#not-kind? @statement statement_block while_statement do_statement
  try_statement function_declaration class_declaration empty_statement))
(switch_case body: (_) @statement (#not-kind? @statement statement_block))
(switch_default body: (_) @statement (#not-kind? @statement statement_block))
(if_statement consequence: (_) @lone (#not-kind? @lone statement_block))
(else_clause (_) @lone (#not-kind? @lone statement_block))
(for_statement body: (_) @lone (#not-kind? @lone statement_block))
(for_in_statement body: (_) @lone (#not-kind? @lone statement_block))
(while_statement body: (_) @lone (#not-kind? @lone statement_block))
(for_statement condition: (_) @condition (#not-kind? @condition empty_statement))
(while_statement condition: (_) @condition)
(do_statement condition: (_) @condition)
(return_statement (_) @value @result)
(try_statement body: (_) @try)
(catch_clause body: (_) @catch)

[(statement_block) (for_statement) (for_in_statement) (switch_body) (catch_clause)
 (generator_function) (generator_function_declaration)] @scope
(lexical_declaration (variable_declarator name: (identifier) @variable))
(for_in_statement left: (identifier) @variable)
(arrow_function parameter: (identifier) @variable)
(array_pattern (identifier) @variable)
(rest_pattern (identifier) @variable)
(pair_pattern value: (identifier) @variable)
(assignment_pattern left: (identifier) @variable)
(shorthand_property_identifier_pattern) @variable
; A name that does not exist at a step is left out there, so these need no scope.
(variable_declaration (variable_declarator name: (identifier) @global))
(assignment_expression left: (identifier) @global)
(this) @global @use
[(identifier) (shorthand_property_identifier)] @use

(if_statement condition: (_) @head consequence: (_) @branch)
(if_statement condition: (_) @head alternative: (_) @branch)
(else_clause "else" @head) @branch
(switch_statement value: (_) @head body: (_) @branch)
(switch_case value: (_) @head) @branch
(switch_default "default" @head) @branch
(catch_clause "catch" @head) @branch
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop

[(identifier) (member_expression)] @plain
(ternary_expression consequence: (_) @side) @choice
(ternary_expression alternative: (_) @side) @choice
(parenthesized_expression (_) @side) @choice
