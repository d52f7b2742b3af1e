//! Questions about code that several of the tree's readers ask.

use super::tree::{Kind, Node};

impl<'t> Node<'t> {
    pub fn has_sign(self, signs: &str) -> bool {
        (self.sign()).is_some_and(|sign| signs.split(',').any(|own| own == sign.text()))
    }

    pub fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && self.has_sign("<,<=,>,>=,==,!=,is,is not,in,not in")
    }

    pub fn is_logical(self) -> bool {
        self.is(Kind::Binary) && self.has_sign("&&,||,and,or")
    }

    /// Whether it is a function or a call with one of these names.
    pub fn is_named(self, names: &str) -> bool {
        (self.function_name()).is_some_and(|name| names.split(' ').any(|own| own == name.text()))
    }

    pub fn is_same_as(self, other: Self) -> bool {
        let signs = |node: Self| node.text().chars().filter(|c| !c.is_whitespace());
        self.kind() == other.kind() && signs(self).eq(signs(other))
    }

    /// Whether it declares a function and gives no body. `vector<int> v(n);` only looks so.
    pub fn is_prototype(self) -> bool {
        let is_typed = |own: Self| {
            let is_plain = |kind: Self| kind.grammar_name() == "primitive_type";
            let is_named = own.child("declarator").and_then(Self::name).is_some();
            is_named || own.child("type").is_some_and(is_plain)
        };
        let is_plain = |list: Self| list.parts().is_empty() || list.children().any(is_typed);
        let holder = self.ancestors().find(|own| own.role() != "declarator");
        self.grammar_name() == "function_declarator"
            && holder.is_some_and(|holder| !holder.is(Kind::Function))
            && self.child("parameters").is_some_and(is_plain)
    }

    /// Whether it is an argument of a function with one of these names.
    pub fn is_argument_of(self, names: &str) -> bool {
        self.is_in(Kind::Arguments) && self.up().up().is_named(names)
    }

    pub fn is_void(self) -> bool {
        self.child("type").is_some_and(|kind| kind.text() == "void")
    }

    pub fn is_first(self) -> bool {
        self.neighbour(-1).is_none()
    }

    /// How many indices it ends in: 2 for `a[i][j]`.
    pub fn depth(self) -> usize {
        (self.descendants().take_while(|own| own.is(Kind::Index))).count()
    }

    /// The first name in it.
    pub fn name(self) -> Option<Self> {
        self.all(Kind::Name).next()
    }

    /// What a branch or a loop asks.
    pub fn condition(self) -> Option<Self> {
        self.child("condition").map(Self::without_brackets)
    }

    /// The simple tests that the conditions in it are made of.
    pub fn tests(self) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(|&part| {
            let whole = part.ancestors().find(|outer| !outer.is_in(Kind::Brackets));
            whole.is_some_and(|whole| whole.role() == "condition" || whole.up().is_logical())
                && !part.is_logical()
                && !matches!(part.kind(), Kind::Brackets | Kind::Sign | Kind::Other)
        })
    }

    /// Each place that this assignment or declaration gives a value, with that value.
    pub fn stores(self) -> Vec<(Self, Self)> {
        let sides = match self.kind() {
            Kind::Declarator => self.all(Kind::Name).next().zip(self.child("value")),
            Kind::Assignment if self.has_sign("=") => self.child("left").zip(self.child("right")),
            _ => None,
        };
        match sides {
            Some((places, values)) if places.is(Kind::List) && values.is(Kind::List) => {
                places.parts().into_iter().zip(values.parts()).collect()
            }
            _ => Vec::from_iter(sides),
        }
    }

    /// The places that any assignment or step in it changes.
    pub fn changed(self) -> impl Iterator<Item = Self> + Clone {
        let changes = self.all(Kind::Assignment).chain(self.all(Kind::Step));
        let places = changes.filter_map(|change| change.parts().first().copied());
        places.flat_map(Self::unpacked)
    }

    /// The places in `x, y = ...` and in `tie(x, y) = ...`, or else itself.
    pub fn unpacked(self) -> Vec<Self> {
        let tied = self.child("arguments").filter(|_| self.is_named("tie"));
        let list = self.is(Kind::List).then_some(self).or(tied);
        list.map_or(vec![self], Self::parts)
    }

    /// The statement of a block that holds it.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|around| around.is_in(Kind::Block))
    }

    /// The statements of a body, whether or not it has braces.
    pub fn statements(self) -> Vec<Self> {
        let all = self.is(Kind::Block).then(|| self.parts());
        all.unwrap_or(vec![self])
    }

    /// The statements between the braces of its body, or in Python below its head.
    pub fn block(self) -> Vec<Self> {
        let body = self.child("body").or(self.child("consequence"));
        (body.filter(|body| body.is(Kind::Block))).map_or(Vec::new(), Self::parts)
    }

    /// Whether it is the value of an assignment or a declaration.
    pub fn is_stored(self) -> bool {
        let is_value = matches!(self.role(), "right" | "value");
        is_value && matches!(self.up().kind(), Kind::Assignment | Kind::Declarator)
    }

    pub fn has(self, part: Self) -> bool {
        self.descendants().any(|own| own.is_same_as(part))
    }

    /// The part of its parent that is so many places away.
    pub fn neighbour(self, places: isize) -> Option<Self> {
        let place = self.place()?.checked_add_signed(places)?;
        self.up().parts().get(place).copied()
    }

    /// Its index among the parts of its parent.
    pub fn place(self) -> Option<usize> {
        self.parent()?.parts().iter().position(|&own| own == self)
    }

    /// The innermost loop of its function that holds it.
    pub fn loop_around(self) -> Option<Self> {
        let mut around = self.outer().take_while(|outer| !outer.is(Kind::Function));
        around.find(|outer| outer.is_loop())
    }

    /// The calls in it by which its function calls itself.
    pub fn recursions(self) -> impl Iterator<Item = Self> {
        let name = self.enclosing(Kind::Function).and_then(Self::function_name);
        (self.all(Kind::Call))
            .filter(move |call| name.is_some_and(|name| call.is_named(name.text())))
    }

    /// The white space at the start of its line.
    pub fn indentation(self) -> &'t str {
        let before = &self.tree.text[..self.start()];
        let line = before.rsplit('\n').next().unwrap_or("");
        &line[..line.len() - line.trim_start().len()]
    }
}
