(package_clause (package_identifier) @package)
(function_declaration name: (_) @main (#any-of? @main main))
(selector_expression operand: (identifier) @qualifier)
(qualified_type package: (_) @qualifier)

(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function
(function_declaration result: (_) @type body: (_) @body) @function
(method_declaration result: (_) @type body: (_) @body) @function
(func_literal result: (_) @type body: (_) @body) @function
(function_declaration !result body: (_) @body.void)
(method_declaration !result body: (_) @body.void)
(func_literal !result body: (_) @body.void) @function
(short_var_declaration left: (_ . (_) @name .) right: (_ (func_literal) @function))
(assignment_statement left: (_ . (identifier) @name .) right: (_ (func_literal) @function))
(var_spec name: (_) @name value: (_ (func_literal) @function))

(statement_list (_) @statement (#not-kind? @statement block empty_statement))
(if_statement alternative: (if_statement) @lone)
(for_clause condition: (_) @condition)
(for_statement (_) @condition (#not-kind? @condition for_clause range_clause block))
(return_statement (_ (_) @result))

[(block) (for_statement) (if_statement) (expression_switch_statement) (type_switch_statement)
 (expression_case) (type_case) (communication_case) (default_case) (function_type)
 (interface_type)] @scope
(short_var_declaration left: (_ (_) @variable) (#not-any-of? @variable _))
(range_clause left: (_ (identifier) @variable) (#not-any-of? @variable _))
(var_spec name: (_) @variable (#not-any-of? @variable _))
(parameter_declaration name: (_) @variable (#not-any-of? @variable _))
(variadic_parameter_declaration name: (_) @variable (#not-any-of? @variable _))
(identifier) @use @plain

(if_statement condition: (_) @head consequence: (_) @branch)
(if_statement condition: (_) @head alternative: (_) @branch)
(if_statement "else" @head alternative: (_) @branch)
(expression_switch_statement "switch" @head) @branch
(expression_case value: (_) @head) @branch
(default_case "default" @head) @branch

(selector_expression) @plain
(parenthesized_expression (_) @side) @choice
