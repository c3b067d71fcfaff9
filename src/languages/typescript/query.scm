(required_parameter pattern: (identifier) @variable)
(optional_parameter pattern: (identifier) @variable)
(public_field_definition name: (property_identifier) @name value: (arrow_function) @function)
(import_require_clause source: (_ (string_fragment) @import))
[(function_type) (method_signature) (function_signature)] @scope
