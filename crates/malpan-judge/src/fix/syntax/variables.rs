//! Which variables there are, and which could stand in for each other.

use std::collections::HashSet;
use std::ops::Range;

use super::{Kind, Node, Tree};

pub struct Variable<'t> {
    /// Its name, where it is declared or first given a value.
    pub declared: Node<'t>,
    /// Its type. In Python, only whether it is used as a container.
    pub shape: String,
    visible: Range<usize>,
}

pub struct Variables<'t>(Vec<Variable<'t>>);

impl<'t> Variable<'t> {
    pub fn name(&self) -> &'t str {
        self.declared.text()
    }

    pub fn is_constant(&self) -> bool {
        let declaration = self
            .declared
            .enclosing(Kind::Declaration)
            .map_or("", Node::text);
        declaration
            .split(' ')
            .take(3)
            .any(|word| matches!(word, "const" | "constexpr" | "final"))
    }

    pub fn is_number(&self) -> bool {
        matches!(
            &*self.shape,
            "int" | "long" | "longlong" | "short" | "size_t"
        )
    }
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree<'t>) -> Self {
        Self(match tree.is_python() {
            true => assigned(tree),
            false => tree.nodes().flat_map(declared).collect(),
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &Variable<'t>> {
        self.0.iter()
    }

    /// The variable that a name stands for.
    pub fn named(&self, name: Node<'_>) -> Option<&Variable<'t>> {
        self.visible_at(name.range().start)
            .find(|variable| variable.name() == name.text())
    }

    /// The innermost first, without those that they hide.
    pub fn visible_at(&self, offset: usize) -> impl Iterator<Item = &Variable<'t>> {
        let mut visible = Vec::from_iter(self.0.iter().filter(|one| one.visible.contains(&offset)));
        visible.sort_by_key(|variable| variable.visible.len());
        let mut seen = HashSet::new();
        visible
            .into_iter()
            .filter(move |one| seen.insert(one.name()))
    }

    /// Those of them that someone could have meant here.
    pub fn near(&self, node: Node<'_>) -> impl Iterator<Item = &Variable<'t>> {
        self.visible_at(node.range().start).take(60)
    }

    /// Whether it is given a value and then forgotten, which is no fault in a field or a loop's counter.
    pub fn is_unused(&self, variable: &Variable<'t>) -> bool {
        let declared = variable.declared;
        let is_use = |name: Node<'_>| {
            name != declared
                && name.text() == variable.name()
                && variable.visible.contains(&name.range().start)
        };
        let is_local = declared.tree.is_python() || declared.enclosing(Kind::Function).is_some();
        is_local && !declared.is_in(Kind::ForEach) && !declared.tree.all(Kind::Name).any(is_use)
    }

    /// The other fields that have this one's class and type.
    pub fn fellow_fields(&self, name: &str) -> Vec<&'t str> {
        let class = |variable: &Variable<'t>| {
            let declaration = variable.declared.enclosing(Kind::Declaration);
            let owner = declaration.map_or(variable.declared.enclosing(Kind::Class), Node::parent);
            owner.filter(|owner| owner.is(Kind::Class))
        };
        let fields = || self.0.iter().filter(|variable| class(variable).is_some());
        let is_fellow = |other: &&Variable<'t>| {
            fields().any(|own| {
                own.name() == name && (class(own), &own.shape) == (class(other), &other.shape)
            })
        };
        let fellows = fields().filter(is_fellow).map(Variable::name);
        fellows.filter(|other| *other != name).collect()
    }
}

/// The variables that a node of C, C++ or Java declares.
fn declared(node: Node<'_>) -> Vec<Variable<'_>> {
    let is_declaration = matches!(node.kind(), Kind::Declaration | Kind::ForEach);
    let (Some(kind), Some(parent)) = (node.child("type").filter(|_| is_declaration), node.parent())
    else {
        return Vec::new();
    };
    let visible = match parent.kind() {
        _ if node.is(Kind::ForEach) => node.child("body").unwrap_or(node).range(),
        Kind::Class => parent.range(),
        Kind::Parameters => (node.enclosing(Kind::Function)).map_or(0..0, Node::range),
        _ => node.range().end..parent.range().end,
    };
    let mut variables = Vec::new();
    for declarator in node
        .children()
        .filter(|child| matches!(child.role(), "declarator" | "name"))
    {
        let value = declarator.child("value").map(|value| value.range().start);
        let head = declarator
            .descendants()
            .take_while(|part| value.is_none_or(|value| part.range().start < value));
        if head.clone().any(|part| part.is(Kind::Parameters)) {
            continue;
        }
        let is_name = |part: &Node<'_>| matches!(part.kind(), Kind::Name | Kind::Field);
        // `auto [x, y] = ...` nearly always names numbers.
        let is_unpacked = declarator
            .text()
            .trim_start_matches(['&', ' '])
            .starts_with('[');
        let marks = head.clone().filter_map(|part| match part.text() {
            "[" => Some("[]"),
            "*" if part.is(Kind::Sign) => Some("*"),
            _ => None,
        });
        let shape = match is_unpacked {
            true => "int".to_owned(),
            // Java turns one into the other.
            false if kind.text() == "Integer" => "int".to_owned() + &String::from_iter(marks),
            false => kind.text().replace(' ', "") + &String::from_iter(marks),
        };
        let names = head
            .filter(is_name)
            .take(if is_unpacked { usize::MAX } else { 1 });
        variables.extend(names.map(|declared| Variable {
            declared,
            shape: shape.clone(),
            visible: visible.clone(),
        }));
    }
    variables
}

/// Python's variables, each where it is first given a value.
fn assigned<'t>(tree: &'t Tree<'t>) -> Vec<Variable<'t>> {
    let is_name = |node: &Node<'_>| matches!(node.kind(), Kind::Name | Kind::Field);
    let names = tree.nodes().filter(is_name);
    let containers = HashSet::<&str>::from_iter(
        names
            .clone()
            .filter(|&name| is_container(name))
            .map(Node::text),
    );
    let mut seen = HashSet::new();
    let variable = |declared: Node<'t>| {
        let is_field = declared.is(Kind::Field);
        let mut around = declared.ancestors().skip(usize::from(is_field));
        let target = around.find(|node| !node.is_in(Kind::List))?;
        let is_updated = target
            .parent()
            .and_then(Node::sign)
            .is_some_and(|sign| sign.text() != "=")
            && target.is_in(Kind::Assignment);
        let is_given = target.role() == "left" && !target.is_in(Kind::Binary) && !is_updated;
        if !(is_given || target.is_in(Kind::Parameters)) || is_declared_outer(declared) {
            return None;
        }
        let scope = declared
            .enclosing(Kind::Comprehension)
            .unwrap_or(declared.scope());
        let visible = match scope.kind() {
            _ if is_field => 0..0,
            Kind::Function => declared.range().start..scope.range().end + 1,
            _ => scope.range().start..scope.range().end + 1,
        };
        let shape = if containers.contains(declared.text()) {
            "list"
        } else {
            "int"
        };
        seen.insert((scope.range(), declared.text()))
            .then(|| Variable {
                declared,
                shape: shape.into(),
                visible,
            })
    };
    names.filter_map(variable).collect()
}

/// Whether its function has `global` or `nonlocal` for this name.
fn is_declared_outer(name: Node<'_>) -> bool {
    let is_declared = |other: Node<'_>| {
        other.is_in(Kind::Outer) && other.text() == name.text() && other.scope() == name.scope()
    };
    name.scope().is(Kind::Function) && name.scope().all(Kind::Name).any(is_declared)
}

fn is_container(name: Node<'_>) -> bool {
    let used = if name.is(Kind::Field) {
        name.parent()
    } else {
        Some(name)
    };
    let Some((used, parent)) = used.zip(used.and_then(Node::parent)) else {
        return false;
    };
    let is_built = |value: Node<'_>| matches!(value.kind(), Kind::List | Kind::Comprehension);
    match parent.kind() {
        Kind::Index | Kind::Member => parent.parts()[0] == used,
        Kind::ForEach => used.role() == "right",
        Kind::Assignment => used.role() == "left" && parent.child("right").is_some_and(is_built),
        Kind::Arguments => parent
            .parent()
            .is_some_and(|call| call.text().starts_with("len(")),
        _ => false,
    }
}
