//! The recording copy of a C or C++ program.

use super::statements::{after_declaration, can_hold_much, entry, function_around, with_calls};
use crate::program::syntax::{Kind, Node, Syntax, Tree, Variable, Variables};

/// As `recorder.h` has it.
const MOST_NAMES: usize = 256;

pub fn copy(tree: &Tree) -> String {
    let (variables, is_cpp) = (Variables::of(tree), tree.syntax == Syntax::Cpp);
    let entries = tree.all(Kind::Function).filter_map(entry);
    let mut pieces = Vec::from_iter(entries.map(|offset| (offset, " MALPAN_CALL;".to_owned())));
    for class in tree.all(Kind::Class) {
        let fields = Vec::from_iter(variables.all().filter(|field| field.class() == Some(class)));
        let describe = if is_cpp { method_of } else { writer_of };
        pieces.extend(describe(class, &fields));
    }
    let main = tree.all(Kind::Function).find(|own| own.is_named("main"));
    let large = variables.all().filter(|variable| can_hold_much(variable));
    // A variable's number is the index of its name.
    let mut names = Vec::new();
    for (variable, (name, offset)) in large.filter_map(|own| Some((own, watched(own, main)?))) {
        names.extend((!names.contains(&name)).then(|| name.clone()));
        let number = names.iter().position(|known| *known == name);
        let shape = match is_cpp {
            true => format!("&{0}, malpan_shape_of({0})", variable.name()),
            false => shape(variable.name(), variable),
        };
        if let Some(number) = number.filter(|&number| number < MOST_NAMES) {
            let guard = format!(" MALPAN_BLOCK(malpan_{});", pieces.len());
            let watch = format!("{guard} malpan_watch({number}, \"{name}\", {shape});");
            pieces.push((offset, watch));
        }
    }
    let (recorder, templates) = (include_str!("recorder.h"), include_str!("recorder.hpp"));
    let (templates, code) = (
        if is_cpp { templates } else { "" },
        with_calls(tree, "malpan_at", pieces),
    );
    format!("{recorder}{templates}#line 1\n{code}")
}

/// A variable's name in the trace, and the offset from which it is watched until its block ends.
fn watched(variable: &Variable<'_>, main: Option<Node<'_>>) -> Option<(String, usize)> {
    let (declared, holder) = (variable.declared, variable.declaration()?.parent()?);
    if holder.parent().is_none() {
        let offset = entry(main?).filter(|&offset| declared.end() < offset)?;
        return Some((variable.name().into(), offset));
    }
    let offset = match holder.kind() {
        // A reference is to something that is watched already, and a local pointer may be unset.
        _ if variable.shape.contains('*') || declared.up().has_sign("&,&&") => return None,
        // An array that is passed is only a pointer.
        Kind::Parameters if variable.shape.ends_with(']') => return None,
        Kind::Parameters if holder.up().is_in(Kind::Declaration) => return None,
        Kind::Parameters => entry(holder.enclosing(Kind::Function)?)?,
        _ => after_declaration(variable)?,
    };
    let function = function_around(declared);
    Some((format!("{function}.{}", variable.name()), offset))
}

fn method_of(class: Node<'_>, fields: &[&Variable<'_>]) -> Option<(usize, String)> {
    let call = |field: &&Variable<'_>| format!("malpan_field(\"{0}\", this->{0}); ", field.name());
    let calls = String::from_iter(fields.iter().map(call));
    let method = format!(" public: void malpan_fields() const {{ {calls}}} ");
    Some((class.end() - 1, method))
}

/// C has no templates, so a structure gets a function that writes it.
fn writer_of(class: Node<'_>, fields: &[&Variable<'_>]) -> Option<(usize, String)> {
    let (name, number) = (spellings(class).next()?, class.start());
    let last = class
        .ancestors()
        .find(|own| own.outer().count() == 1)?
        .end()
        - 1;
    let calls = String::from_iter(fields.iter().map(|field| {
        let shape = shape(&format!("malpan_it->{}", field.name()), field);
        format!("malpan_word(\"{}\"); malpan_write({shape}); ", field.name())
    }));
    let writer = format!(
        " static void malpan_write_{number}(const void *malpan_address) {{ const {name} *malpan_it \
         = malpan_address; malpan_word(\"< 0\"); {calls}malpan_word(\">\"); }}"
    );
    Some((last + class.tree.text[last..].find(';')? + 1, writer))
}

/// The names of a structure that is defined outside any function.
fn spellings(class: Node<'_>) -> impl Iterator<Item = String> {
    let (own, is_global) = (class.up(), class.enclosing(Kind::Function).is_none());
    let tag = (own.child("name")).map(|tag| format!("struct {}", tag.text()));
    let alias = (own.up().child("declarator")).filter(|alias| alias.is(Kind::Type));
    let names = tag.into_iter().chain(alias.map(|own| own.text().into()));
    names.filter(move |_| is_global && own.has_sign("struct"))
}

/// The address and the shape of a place in C.
fn shape(place: &str, variable: &Variable<'_>) -> String {
    let kind = variable.shape.trim_end_matches("[]");
    let is_its_type = |&class: &Node<'_>| {
        let is_inline = class.parent() == variable.declaration().and_then(|own| own.child("type"));
        !kind.ends_with('*')
            && spellings(class).any(|own| is_inline || own.replace(' ', "") == kind)
    };
    let class = variable.declared.tree.all(Kind::Class).find(is_its_type);
    let writer = class.map_or("0".into(), |own| format!("malpan_write_{}", own.start()));
    let depths = 0..=((variable.shape.len() - kind.len()) / 2).min(4);
    let sizes = depths.map(|depth| format!("sizeof {place}{}", "[0]".repeat(depth)));
    let sizes = Vec::from_iter(sizes).join(", ");
    format!("&{place}, (MalpanShape) {{{writer}, {{{sizes}}}}}")
}
