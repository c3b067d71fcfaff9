(function_definition declarator: (function_declarator (qualified_identifier (identifier) @name))) @function
(function_definition declarator: (reference_declarator) @unshown) @function
(function_definition declarator: (_ (function_declarator declarator: (_) @name))
  (#kind? @name identifier field_identifier)) @function
(function_definition type: (_) @type (#not-kind? @type placeholder_type_specifier)) @function
(function_definition type: (placeholder_type_specifier (decltype) @unshown)) @function
(function_definition (function_declarator (trailing_return_type (_) @type))) @function
(function_definition (function_declarator (trailing_return_type (_ declarator: (_) @unshown)))) @function
(function_definition (function_declarator (destructor_name))) @opaque

(lambda_expression body: (_) @body) @function
(lambda_expression (_ (trailing_return_type (_) @type))) @function
(lambda_expression (_ (trailing_return_type (_ declarator: (_) @unshown)))) @function
(lambda_expression (_ (trailing_return_type (_) @unshown)) (#any-of? @unshown void)) @function
(init_declarator declarator: (identifier) @name value: (lambda_expression) @function)
(assignment_expression left: (identifier) @name right: (lambda_expression) @function)

[(for_range_loop) (throw_statement)] @statement
(while_statement condition: (_ value: (_) @condition) (#not-kind? @condition declaration))
(return_statement (initializer_list) @value.list)
(struct_specifier name: (_) body: (_ "}" @class_end))
(class_specifier name: (_) body: (_ "}" @class_end))

[(for_range_loop) (if_statement) (while_statement) (switch_statement) (catch_clause)
 (declaration_list) (template_parameter_list) (requires_expression)] @scope
(for_range_loop declarator: (identifier) @variable)
(optional_parameter_declaration declarator: (identifier) @variable)
(structured_binding_declarator (identifier) @variable)
(reference_declarator [(identifier) (field_identifier)] @variable)
(field_declaration declarator: (field_identifier) @variable)
(field_declaration (array_declarator declarator: (field_identifier) @variable.row))
(field_declaration (array_declarator (array_declarator declarator: (field_identifier) @variable.table)))
; Without knowing the types, `vector<int> row(n);` reads as a function.
(compound_statement (declaration (function_declarator declarator: (identifier) @variable)))
(parameter_declaration type: (type_identifier) @use !declarator)
(field_expression argument: (this) field: (_) @use)
(qualified_identifier name: (_) @no_use) @plain
(call_expression function: (field_expression field: (_) @call))

(catch_clause parameters: (_) @head body: (_) @branch)
(for_range_loop) @loop
