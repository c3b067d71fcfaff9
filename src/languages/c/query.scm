(function_definition type: (_) @type declarator: (function_declarator)
  (#not-kind? @type struct_specifier)) @function
(while_statement condition: (_) @condition)
