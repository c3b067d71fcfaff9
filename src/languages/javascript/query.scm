(formal_parameters (identifier) @variable)
(field_definition property: (property_identifier) @name value: (arrow_function) @function)
