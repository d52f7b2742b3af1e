//! Which variables there are, and where each can be seen.

use std::collections::HashSet;
use std::ops::Range;

use super::tree::{Kind, Node, Tree};

/// Functions of the libraries that give a number.
const COUNTS: &str = "len size length index indexOf count int parseInt nextInt abs max min sum";

pub struct Variable<'t> {
    /// Its name, where it is declared or first given a value.
    pub declared: Node<'t>,
    /// Its type without spaces, as in `int[][]`. In Python, a guess: `list` or `int`.
    pub shape: String,
    visible: Range<usize>,
}

pub struct Variables<'t>(Vec<Variable<'t>>);

impl<'t> Variable<'t> {
    pub fn name(&self) -> &'t str {
        self.declared.text()
    }

    fn new(declared: Node<'t>, shape: &str, visible: Range<usize>) -> Self {
        let shape = shape.into();
        Self {
            declared,
            shape,
            visible,
        }
    }

    pub fn declaration(&self) -> Option<Node<'t>> {
        self.declared.enclosing(Kind::Declaration)
    }

    pub fn is_constant(&self) -> bool {
        let mut words = self.declaration().map_or("", Node::text).split(' ').take(3);
        words.any(|word| matches!(word, "const" | "constexpr" | "final"))
    }

    pub fn is_number(&self) -> bool {
        ["int", "long", "longlong", "short", "size_t"].contains(&&*self.shape)
    }

    /// Whether its type has one of these words.
    pub fn has_shape(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.shape.contains(word))
    }

    /// The class that it is a field of.
    pub fn class(&self) -> Option<Node<'t>> {
        let owner = (self.declaration()).map_or(self.declared.enclosing(Kind::Class), Node::parent);
        owner.filter(|owner| owner.is(Kind::Class))
    }
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        Self(match tree.is_python() {
            true => assigned(tree),
            false => tree.nodes().flat_map(declared).collect(),
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &Variable<'t>> + Clone {
        self.0.iter()
    }

    /// The variable that a name stands for, or declares.
    pub fn named(&self, name: Node<'_>) -> Option<&Variable<'t>> {
        let same = self.all().filter(|own| own.name() == name.text());
        let is_seen = |own: &Variable<'t>| own.visible.contains(&name.start());
        let meant = same.filter(|own| name.is(Kind::Field) || own.declared == name || is_seen(own));
        meant.min_by_key(|own| own.visible.len())
    }

    /// The innermost first, without those that they hide.
    pub fn visible_at(&self, offset: usize) -> impl Iterator<Item = &Variable<'t>> {
        let mut visible = Vec::from_iter(self.all().filter(|own| own.visible.contains(&offset)));
        visible.sort_by_key(|variable| variable.visible.len());
        let mut seen = HashSet::new();
        (visible.into_iter()).filter(move |own| seen.insert(own.name()))
    }

    /// Whether code would compile at that offset: each of its variables has a namesake of the same type there.
    pub fn fit_at(&self, code: Node<'t>, offset: usize) -> bool {
        let used = code.all(Kind::Name).filter_map(|name| self.named(name));
        let mut outer = used.filter(|own| own.declared == code || !code.holds(own.declared));
        outer.all(|own| {
            let mut same = self.all().filter(|seen| seen.visible.contains(&offset));
            same.any(|seen| (seen.name(), &seen.shape) == (own.name(), &own.shape))
        })
    }

    /// Whether an expression seems to be a whole number.
    pub fn is_number(&self, node: Node<'_>) -> bool {
        let last = || node.parts().pop();
        match node.kind() {
            Kind::Number => true,
            Kind::Name => self.named(node).is_some_and(Variable::is_number),
            _ if node.is_comparison() || node.is_logical() => false,
            Kind::Binary | Kind::Brackets => node.parts().iter().all(|&own| self.is_number(own)),
            Kind::Member => last().is_some_and(|field| match self.named(field) {
                Some(field) => field.is_number(),
                None => matches!(field.text(), "first" | "second" | "length"),
            }),
            Kind::Call => node.is_named(COUNTS),
            Kind::Index if node.tree.is_python() => {
                !node.is_in(Kind::Index) || node.role() == "subscript"
            }
            Kind::Index => {
                let depth = node.depth();
                let base = node.descendants().nth(depth).unwrap_or(node);
                let array = self.named(base.parts().pop().unwrap_or(base));
                let shape = array.map_or("", |array| &array.shape);
                let holds_numbers = shape.trim_end_matches(['[', ']', '>']).ends_with("int");
                holds_numbers && shape.matches(['[', '<']).count() == depth
            }
            _ => false,
        }
    }
}

/// The variables that a node of C, C++ or Java declares.
fn declared(node: Node<'_>) -> Vec<Variable<'_>> {
    // A macro such as `FOR(i, n)` declares its counter.
    if let Some(arguments) = node.child("arguments").filter(|_| node.is(Kind::For)) {
        let counter = arguments.descendants().find(is_name);
        return Vec::from_iter(counter.map(|name| Variable::new(name, "int", node.range())));
    }
    let is_declaration = matches!(node.kind(), Kind::Declaration | Kind::ForEach);
    let Some(kind) = node.child("type").filter(|_| is_declaration) else {
        return Vec::new();
    };
    let holder = |kinds: &[Kind]| node.outer().find(|around| kinds.contains(&around.kind()));
    let block = holder(&[Kind::Block, Kind::Case, Kind::If, Kind::While, Kind::For]);
    let visible = match node.up().kind() {
        _ if node.is(Kind::ForEach) => node.child("body").unwrap_or(node).range(),
        Kind::Class => node.up().range(),
        Kind::Parameters if node.up().up().is_in(Kind::Declaration) => 0..0,
        Kind::Parameters => holder(&[Kind::Function]).map_or(0..0, Node::range),
        _ => node.end()..block.map_or(node.tree.text.len(), Node::end),
    };
    let declarators = (node.children()).filter(|own| matches!(own.role(), "declarator" | "name"));
    let mut variables = Vec::new();
    for declarator in declarators.filter(|own| !own.descendants().any(Node::is_prototype)) {
        let is_in_head = |part: &Node<'_>| !matches!(part.role(), "value" | "parameters");
        let (head, text) = (
            declarator.descendants().take_while(is_in_head),
            declarator.text(),
        );
        let is_unpacked = text.trim_start_matches(['&', ' ']).starts_with('[');
        let marks = head.clone().filter_map(|part| match part.text() {
            "[" if !is_unpacked => Some("[]"),
            "*" if part.grammar_name() == "*" && !part.is_in(Kind::Binary) => Some("*"),
            _ => None,
        });
        // `auto [x, y] = ...` nearly always names numbers, and Java turns an `Integer` into one.
        let is_int = is_unpacked || kind.text() == "Integer";
        let base = if is_int { "int" } else { kind.text() };
        let shape = base.replace(' ', "") + &String::from_iter(marks);
        let names = head.filter(is_name).take(if is_unpacked { 9 } else { 1 });
        variables.extend(names.map(|name| Variable::new(name, &shape, visible.clone())));
    }
    variables
}

fn is_name(node: &Node<'_>) -> bool {
    matches!(node.kind(), Kind::Name | Kind::Field)
}

/// Python's variables, each where it is first given a value.
fn assigned<'t>(tree: &'t Tree) -> Vec<Variable<'t>> {
    let (names, mut seen) = (tree.nodes().filter(is_name), HashSet::new());
    let containers = names.clone().filter(|&name| is_container(name));
    let containers = HashSet::<&str>::from_iter(containers.map(Node::text));
    let variable = |name: Node<'t>| {
        let mut around = name.ancestors().skip(usize::from(name.is(Kind::Field)));
        let target = around.find(|node| !node.is_in(Kind::List))?;
        let is_updated = target.is_in(Kind::Assignment) && !target.up().has_sign("=,:");
        let is_given = target.role() == "left" && !target.is_in(Kind::Binary) && !is_updated;
        if !(is_given || target.is_in(Kind::Parameters)) || is_declared_outer(name) {
            return None;
        }
        let scope = name.enclosing(Kind::Comprehension).unwrap_or(name.scope());
        let visible = match scope.kind() {
            _ if name.is(Kind::Field) => 0..0,
            Kind::Function => name.start()..scope.end() + 1,
            _ => scope.start()..scope.end() + 1,
        };
        let is_list = containers.contains(name.text());
        let variable = Variable::new(name, if is_list { "list" } else { "int" }, visible);
        (seen.insert((scope.range(), name.text()))).then_some(variable)
    };
    names.filter_map(variable).collect()
}

/// Whether its function has `global` or `nonlocal` for this name.
fn is_declared_outer(name: Node<'_>) -> bool {
    let mut declared = name.scope().all(Kind::Outer);
    name.scope().is(Kind::Function)
        && declared.any(|own| own.scope() == name.scope() && own.mentions(name.text()))
}

fn is_container(name: Node<'_>) -> bool {
    let is_field = name.is(Kind::Field);
    let used = if is_field { name.up() } else { name };
    let is_built = |value: Node<'_>| matches!(value.kind(), Kind::List | Kind::Comprehension);
    match used.up().kind() {
        Kind::Index | Kind::Member => used.is_first(),
        Kind::ForEach => used.role() == "right",
        Kind::Assignment => used.role() == "left" && used.up().child("right").is_some_and(is_built),
        _ => used.is_argument_of("len"),
    }
}
