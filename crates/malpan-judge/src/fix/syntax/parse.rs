//! Turns the trees of tree-sitter's four grammars into ours.

use super::{Entry, Kind, Tree};
use crate::language::Language;
use crate::source::SourceCode;

/// No solution comes near these, and the edits of one that did would take too long to list.
const LONGEST: usize = 64 << 10;
const MOST_NODES: usize = 15_000;
const DEEPEST: usize = 200;

/// Each grammar's names for a kind of node.
const KINDS: [(Kind, &str); 39] = [
    (Kind::Name, "identifier"),
    (Kind::Field, "field_identifier"),
    (
        Kind::Number,
        "integer number_literal decimal_integer_literal",
    ),
    (Kind::Truth, "true false"),
    (
        Kind::Text,
        "string string_literal concatenated_string raw_string_literal char_literal character_literal",
    ),
    (
        Kind::Binary,
        "binary_expression binary_operator boolean_operator comparison_operator",
    ),
    (Kind::Unary, "unary_expression unary_operator not_operator"),
    (Kind::Step, "update_expression"),
    (
        Kind::Assignment,
        "assignment augmented_assignment assignment_expression",
    ),
    (
        Kind::Call,
        "call call_expression method_invocation object_creation_expression",
    ),
    (Kind::Arguments, "argument_list"),
    (Kind::Index, "subscript subscript_expression array_access"),
    (Kind::Slice, "slice"),
    (Kind::Member, "attribute field_expression field_access"),
    (
        Kind::List,
        "list tuple set dictionary expression_list pattern_list tuple_pattern list_pattern initializer_list array_initializer",
    ),
    (Kind::Pair, "pair"),
    (
        Kind::Comprehension,
        "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    ),
    (Kind::Brackets, "parenthesized_expression condition_clause"),
    (Kind::Choice, "conditional_expression ternary_expression"),
    (Kind::If, "if_statement elif_clause"),
    (Kind::Else, "else_clause"),
    (Kind::While, "while_statement do_statement"),
    (Kind::For, "for_statement"),
    (
        Kind::ForEach,
        "for_range_loop enhanced_for_statement for_in_clause",
    ),
    (
        Kind::Block,
        "module block compound_statement constructor_body",
    ),
    (Kind::Case, "case_statement switch_block_statement_group"),
    (Kind::Statement, "expression_statement"),
    (
        Kind::Jump,
        "return_statement break_statement continue_statement",
    ),
    (Kind::Label, "labeled_statement"),
    (
        Kind::Declaration,
        "declaration local_variable_declaration field_declaration parameter_declaration formal_parameter",
    ),
    (Kind::Declarator, "init_declarator variable_declarator"),
    (Kind::Dimension, "array_declarator dimensions_expr"),
    (
        Kind::Function,
        "function_definition method_declaration constructor_declaration",
    ),
    (
        Kind::Parameters,
        "parameters parameter_list formal_parameters lambda_parameters",
    ),
    (
        Kind::Class,
        "class_body field_declaration_list class_definition",
    ),
    (Kind::Outer, "global_statement nonlocal_statement"),
    (Kind::Type, "type_identifier namespace_identifier"),
    (
        Kind::Import,
        "import_statement import_from_statement future_import_statement import_declaration package_declaration preproc_include",
    ),
    (Kind::MacroBody, "preproc_arg"),
];

impl<'a> Tree<'a> {
    /// None for a language that has no grammar here. A part that does not parse is of no kind.
    pub fn parse(source: &'a SourceCode) -> Option<Self> {
        let grammar = match source.language {
            _ if source.text.len() > LONGEST => return None,
            Language::Python | Language::PyPy => tree_sitter_python::LANGUAGE,
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            _ => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let parsed = parser.parse(&source.text, None)?;
        let entries = Vec::new();
        let mut tree = Self { source, entries };
        tree.add(&mut parsed.walk(), None);
        (tree.entries.len() <= MOST_NODES).then_some(tree)
    }

    fn add(&mut self, cursor: &mut tree_sitter::TreeCursor<'_>, parent: Option<usize>) {
        let (node, role) = (cursor.node(), cursor.field_name().unwrap_or(""));
        if node.is_extra() && !node.is_error() {
            return;
        }
        // C++ alone has a node between an array and its index.
        if node.kind() == "subscript_argument_list" {
            return self.add_children(cursor, parent);
        }
        let (index, start) = (self.entries.len(), node.start_byte());
        let (kind, text) = self.kind_and_text(node, role, parent);
        self.entries.push(Entry {
            kind,
            name: node.kind(),
            role,
            range: start..start + text.len(),
            line: node.start_position().row + 1,
            parent,
            end: index + 1,
        });
        if !matches!(kind, Kind::Sign | Kind::Number | Kind::Import) {
            self.add_children(cursor, Some(index));
            self.entries[index].end = self.entries.len();
        }
    }

    fn add_children(&mut self, cursor: &mut tree_sitter::TreeCursor<'_>, parent: Option<usize>) {
        if (cursor.depth() as usize) < DEEPEST && cursor.goto_first_child() {
            self.add(cursor, parent);
            while cursor.goto_next_sibling() {
                self.add(cursor, parent);
            }
            cursor.goto_parent();
        }
    }

    fn kind_and_text(
        &self,
        node: tree_sitter::Node<'_>,
        role: &str,
        parent: Option<usize>,
    ) -> (Kind, &'a str) {
        let mut text = &self.source.text[node.byte_range()];
        // What follows `#define NAME` is not parsed, and runs to the end of the line.
        if node.kind() == "preproc_arg" {
            text = &text[..self.source.code[node.byte_range()].trim_end().len()];
        }
        let mut kinds = KINDS.iter();
        let found = kinds.find(|(_, names)| names.split(' ').any(|name| name == node.kind()));
        let is_in_call = parent.is_some_and(|parent| self.entries[parent].kind == Kind::Call);
        let kind = match found.map_or(Kind::Other, |row| row.0) {
            _ if !node.is_named() => Kind::Sign,
            Kind::Unary | Kind::MacroBody if text.parse::<i64>().is_ok() && role == "value" => {
                Kind::Number
            }
            Kind::Unary if text.parse::<i64>().is_ok() => Kind::Number,
            Kind::Name if matches!(role, "field" | "attribute") || role == "name" && is_in_call => {
                Kind::Field
            }
            Kind::For if self.is_python() => Kind::ForEach,
            kind => kind,
        };
        (kind, text)
    }
}
