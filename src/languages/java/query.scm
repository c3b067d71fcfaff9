(method_declaration name: (_) @name body: (_) @body) @function
(method_declaration type: [(integral_type) (floating_point_type)] @type) @function
(lambda_expression) @function
(lambda_expression body: (block) @body)
(variable_declarator name: (_) @name value: (lambda_expression) @function)
(variable_declarator value: (lambda_expression body: (_) @body.short @result)
  (#not-kind? @body.short block))
; Nothing may stand before a call of super.
[(constructor_declaration) (compact_constructor_declaration)] @opaque

(block (_) @statement (#not-kind? @statement block while_statement do_statement try_statement))
(block (while_statement condition: (_ (true))) @statement)
(switch_block_statement_group (_) @statement (#not-kind? @statement block switch_label))
(if_statement consequence: (_) @lone (#not-kind? @lone block))
(if_statement alternative: (_) @lone (#not-kind? @lone block))
(for_statement body: (_) @lone (#not-kind? @lone block))
(enhanced_for_statement body: (_) @lone (#not-kind? @lone block))
(while_statement body: (_) @lone (#not-kind? @lone block))
; The compiler must still see that a loop on `true` does not end.
(for_statement condition: (_) @condition (#not-kind? @condition true))
(while_statement condition: (_ (_) @condition) (#not-kind? @condition true))
(do_statement condition: (_ (_) @condition) (#not-kind? @condition true))
(return_statement (_) @value @result)
(try_statement body: (_) @try)
(try_with_resources_statement body: (_) @try)
(catch_clause body: (_) @catch)

[(block) (class_body) (enum_body) (interface_body) (record_declaration) (for_statement)
 (enhanced_for_statement) (if_statement) (while_statement) (catch_clause) (switch_rule)
 (switch_block_statement_group) (method_declaration) (constructor_declaration)] @scope
(variable_declarator name: (_) @variable value: (_))
(local_variable_declaration (variable_declarator name: (_) @unset !value))
(field_declaration (variable_declarator name: (_) @variable))
(spread_parameter (variable_declarator name: (_) @variable))
(formal_parameter name: (identifier) @variable)
(enhanced_for_statement name: (identifier) @variable)
(lambda_expression parameters: (identifier) @variable)
(inferred_parameters (identifier) @variable)
(identifier) @use @plain
(method_declaration name: (_) @no_use)
(method_invocation name: (_) @no_use)
(method_reference (_) @no_use .)
(field_access object: (_) @owner field: (_) @no_use (#not-kind? @owner this))

(if_statement condition: (_) @head consequence: (_) @branch)
(if_statement condition: (_) @head alternative: (_) @branch)
(if_statement "else" @head alternative: (_) @branch)
(switch_expression condition: (_) @head body: (_) @branch)
(switch_block_statement_group (switch_label) @head) @branch
(switch_rule (switch_label) @head) @branch
(catch_clause (catch_formal_parameter) @head body: (_) @branch)

(field_access) @plain
(ternary_expression consequence: (_) @side) @choice
(ternary_expression alternative: (_) @side) @choice
(parenthesized_expression (_) @side) @choice
