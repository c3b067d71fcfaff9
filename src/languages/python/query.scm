(function_definition name: (_) @name) @function
(assignment left: (identifier) @name right: (lambda body: (_) @result) @function)

(block (_) @statement)
(module (_) @statement)
(return_statement (_) @result)

(if_statement condition: (_) @head consequence: (_) @branch)
(if_statement condition: (_) @head alternative: (_) @branch)
(if_statement (elif_clause condition: (_) @head) alternative: (_) @branch)
(elif_clause condition: (_) @head) @branch
(else_clause "else" @head) @branch
(except_clause "except" @head) @branch
(match_statement subject: (_) @head body: (_) @branch)
(case_clause "case" @head) @branch
[(for_statement) (while_statement) (list_comprehension) (set_comprehension)
 (dictionary_comprehension)] @loop

[(identifier) (attribute)] @plain
(conditional_expression . (_) @side) @choice
(conditional_expression (_) @side .) @choice
(parenthesized_expression (_) @side) @choice

; Signs of Python 2. A name is one only if the file does not define it.
(class_definition name: (_) @class superclasses: (_ (identifier) @dialect)
  (#any-of? @class Solution) (#any-of? @dialect object))
(print_statement) @dialect
((identifier) @dialect (#any-of? @dialect xrange izip raw_input iteritems itervalues maxint))
(assignment left: [(identifier) @defined (attribute attribute: (_) @defined)])
(pattern_list (identifier) @defined)
(for_statement left: (identifier) @defined)
(parameters (identifier) @defined)
(default_parameter name: (_) @defined)
(typed_parameter (identifier) @defined)
(named_expression name: (_) @defined)
(aliased_import alias: (_) @defined)
(function_definition name: (_) @defined)
(function_definition return_type: (_) @modern)
