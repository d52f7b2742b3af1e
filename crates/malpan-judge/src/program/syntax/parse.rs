//! Turns the trees of tree-sitter's four grammars into ours.

use super::tree::{Entry, Kind, Node, Syntax, Tree};

/// Ours for each of the grammars' kinds of node.
fn kind_named(name: &str) -> Kind {
    match name {
        "identifier" => Kind::Name,
        "field_identifier" => Kind::Field,
        "type_identifier" | "namespace_identifier" => Kind::Type,
        "integer" | "number_literal" | "decimal_integer_literal" => Kind::Number,
        "true" | "false" => Kind::Truth,
        "string" | "string_literal" | "raw_string_literal" | "char_literal"
        | "character_literal" => Kind::Text,
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => {
            Kind::Binary
        }
        "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
        "update_expression" => Kind::Step,
        "assignment" | "augmented_assignment" | "assignment_expression" => Kind::Assignment,
        "call" | "call_expression" | "method_invocation" | "object_creation_expression" => {
            Kind::Call
        }
        "argument_list" => Kind::Arguments,
        "subscript" | "subscript_expression" | "array_access" => Kind::Index,
        "slice" => Kind::Slice,
        "attribute" | "field_expression" | "field_access" => Kind::Member,
        "list" | "tuple" | "set" | "dictionary" | "expression_list" | "pattern_list"
        | "tuple_pattern" | "list_pattern" | "initializer_list" | "array_initializer" => Kind::List,
        "pair" => Kind::Pair,
        "list_comprehension"
        | "set_comprehension"
        | "dictionary_comprehension"
        | "generator_expression" => Kind::Comprehension,
        "parenthesized_expression" | "condition_clause" => Kind::Brackets,
        "conditional_expression" | "ternary_expression" => Kind::Choice,
        "if_statement" | "elif_clause" => Kind::If,
        "else_clause" => Kind::Else,
        "while_statement" | "do_statement" => Kind::While,
        "for_statement" => Kind::For,
        "for_range_loop" | "enhanced_for_statement" | "for_in_clause" => Kind::ForEach,
        "module" | "block" | "compound_statement" | "constructor_body" => Kind::Block,
        "case_statement" | "switch_block_statement_group" => Kind::Case,
        "expression_statement" => Kind::Statement,
        "return_statement" | "break_statement" | "continue_statement" => Kind::Jump,
        "labeled_statement" => Kind::Label,
        "global_statement" | "nonlocal_statement" => Kind::Outer,
        "declaration"
        | "local_variable_declaration"
        | "field_declaration"
        | "parameter_declaration"
        | "optional_parameter_declaration"
        | "formal_parameter" => Kind::Declaration,
        "init_declarator" | "variable_declarator" => Kind::Declarator,
        "array_declarator" | "dimensions_expr" => Kind::Dimension,
        "function_definition"
        | "method_declaration"
        | "constructor_declaration"
        | "lambda_expression" => Kind::Function,
        "parameters" | "parameter_list" | "formal_parameters" | "lambda_parameters" => {
            Kind::Parameters
        }
        "class_body" | "field_declaration_list" | "class_definition" => Kind::Class,
        "import_statement"
        | "import_from_statement"
        | "future_import_statement"
        | "import_declaration"
        | "package_declaration"
        | "preproc_include" => Kind::Import,
        "preproc_arg" => Kind::MacroBody,
        "ERROR" => Kind::Error,
        _ => Kind::Other,
    }
}

impl Tree {
    pub fn parse(text: &str, syntax: Syntax) -> Self {
        let tree = Self::read(text, text, syntax);
        // No grammar knows that `FOR(i, n)` begins a loop, but `if (i, n)` has the same shape.
        let (loops, mut readable) = (tree.loop_macros(), text.to_owned());
        for name in &loops {
            readable.replace_range(name.range(), &format!("{:1$}", "if", name.text().len()));
        }
        match loops.is_empty() {
            true => tree,
            false => Self::read(text, &readable, syntax),
        }
    }

    /// Each use of a macro that stands for the head of a loop.
    fn loop_macros(&self) -> Vec<Node<'_>> {
        let is_head =
            |body: &Node<'_>| body.text().starts_with("for") && body.text().ends_with(')');
        let defined = self.all(Kind::MacroBody).filter(is_head);
        let defined = Vec::from_iter(defined.filter_map(|body| body.parent()?.child("name")));
        let is_use = |node: &Node<'_>| {
            let mut same = defined.iter().filter(|name| name.text() == node.text());
            node.text().len() > 1 && same.any(|name| name.line() != node.line())
        };
        self.nodes().filter(is_use).collect()
    }

    /// `readable` is what the grammar gets to see of `text`.
    fn read(text: &str, readable: &str, syntax: Syntax) -> Self {
        let grammar = match syntax {
            Syntax::Python => tree_sitter_python::LANGUAGE,
            Syntax::C => tree_sitter_c::LANGUAGE,
            Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
            Syntax::Java => tree_sitter_java::LANGUAGE,
        };
        let mut parser = tree_sitter::Parser::new();
        parser
            .set_language(&grammar.into())
            .expect("the versions match");
        let parsed = parser.parse(readable, None).expect("nothing cancels it");
        let (text, entries) = (text.to_owned(), Vec::new());
        let mut tree = Self {
            text,
            syntax,
            entries,
        };
        // For each node above the cursor, the entry that its children belong to.
        let (mut cursor, mut parents) = (parsed.walk(), Vec::new());
        loop {
            if let Some(parent) = tree.add(&cursor, parents.last().copied())
                && cursor.goto_first_child()
            {
                parents.push(parent);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parents.pop() else {
                    return tree;
                };
                tree.entries[finished].end = tree.entries.len();
                cursor.goto_parent();
            }
        }
    }

    /// Returns the entry that the node's children belong to, if they are wanted.
    fn add(
        &mut self,
        cursor: &tree_sitter::TreeCursor<'_>,
        parent: Option<usize>,
    ) -> Option<usize> {
        let (node, role) = (cursor.node(), cursor.field_name().unwrap_or(""));
        let (name, start, index) = (node.kind(), node.start_byte(), self.entries.len());
        let around = parent.map(|parent| (self.entries[parent].kind, self.entries[parent].name));
        if node.is_extra() && !node.is_error() {
            return None;
        } else if name == "subscript_argument_list" {
            // C++ alone has a node between an array and its index.
            return parent;
        }
        let mut text = &self.text[node.byte_range()];
        if name == "preproc_arg" {
            text = text.split("//").next().unwrap_or("").trim_end();
        }
        let kind = match kind_named(name) {
            _ if !node.is_named() => Kind::Sign,
            Kind::Unary | Kind::MacroBody if text.parse::<i64>().is_ok() => Kind::Number,
            Kind::Name if matches!(role, "field" | "attribute") => Kind::Field,
            Kind::Name if role == "name" && matches!(around, Some((Kind::Call, _))) => Kind::Field,
            Kind::For if self.is_python() => Kind::ForEach,
            Kind::If if !text.starts_with("if") && !text.starts_with("elif") => Kind::For,
            kind => kind,
        };
        let role = match (around, role) {
            (Some((Kind::For, "if_statement")), "condition") => "arguments",
            (Some((Kind::For, "if_statement")), "consequence") => "body",
            _ => role,
        };
        let (range, line) = (start..start + text.len(), node.start_position().row + 1);
        self.entries.push(Entry {
            kind,
            name,
            role,
            range,
            line,
            parent,
            end: index + 1,
        });
        (!matches!(kind, Kind::Sign | Kind::Number | Kind::Import)).then_some(index)
    }
}
