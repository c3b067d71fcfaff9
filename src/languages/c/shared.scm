; For C and C++.
(translation_unit) @file

(function_definition body: (compound_statement) @body) @function
(function_definition type: (_) declarator: (function_declarator declarator: (_) @name)
  (#kind? @name identifier field_identifier)) @function
(function_definition declarator: (pointer_declarator) @unshown) @function
(function_definition declarator: (pointer_declarator (function_declarator (identifier) @name))) @function
(function_definition type: (primitive_type) @unshown (#any-of? @unshown void)) @function

; A macro such as rep(i, n) may be a loop, so nothing but a declaration is known to be in a block.
([(expression_statement) (if_statement) (for_statement) (switch_statement) (return_statement)
  (break_statement) (continue_statement) (goto_statement)] @statement (#not-any-of? @statement ";"))
(ERROR (identifier) @statement @return (#any-of? @return return))
(compound_statement (declaration) @declaration)
(case_statement (declaration) @declaration)
(for_statement condition: (_) @condition)
(do_statement condition: (_) @condition)
(return_statement (_) @value @result (#not-kind? @value initializer_list))
"return" @return

[(compound_statement) (for_statement) (field_declaration_list) (type_definition) (type_descriptor)
 (preproc_if) (preproc_ifdef)] @scope
; The parameters of a function that is only declared.
(declaration (_ (parameter_list) @scope))
(parameter_declaration (_ (parameter_list) @scope))
(field_declaration (_ (parameter_list) @scope))

(declaration declarator: (identifier) @variable)
(init_declarator declarator: (identifier) @variable)
(parameter_declaration declarator: (identifier) @variable)
(pointer_declarator declarator: (_) @hidden (#kind? @hidden identifier field_identifier))
(array_declarator declarator: (_) @hidden (#kind? @hidden identifier field_identifier))
; Only these arrays have a known size. A parameter is a pointer.
(declaration (array_declarator declarator: (identifier) @variable.row))
(init_declarator (array_declarator declarator: (identifier) @variable.row))
(declaration (array_declarator (array_declarator declarator: (identifier) @variable.table)))
(init_declarator (array_declarator (array_declarator declarator: (identifier) @variable.table)))
(identifier) @use @plain
(call_expression function: (identifier) @no_use @call)

(if_statement condition: (_) @head consequence: (_) @branch)
(if_statement condition: (_) @head alternative: (_) @branch)
(else_clause "else" @head) @branch
(switch_statement condition: (_) @head body: (_) @branch)
(case_statement ":" @head) @branch
[(for_statement) (while_statement) (do_statement)] @loop

(field_expression) @plain
(conditional_expression consequence: (_) @side) @choice
(conditional_expression alternative: (_) @side) @choice
(parenthesized_expression (_) @side) @choice
