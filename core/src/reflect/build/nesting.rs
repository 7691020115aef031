//! Keeps bases and by-value members free of cycles and within the nesting limit, whatever the input.

use super::Builder;
use crate::reflect::{MAX_NESTING, RecordId, Type};
use crate::syntax::{Diagnostic, Span};

/// How many paths may lead up from one record. Diamonds double them, and a lookup walks each.
const MAX_BASE_PATHS: usize = 1000;

#[derive(Clone, Copy)]
enum Visit {
    Waiting,
    Open,
    Done { height: usize, paths: usize },
}

/// A depth-first walk over the new records. Those of the prelude are sound already.
struct Walk {
    first: usize,
    visits: Vec<Visit>,
}

impl Walk {
    fn new(builder: &Builder) -> Self {
        let first = builder.first_record;
        Self { first, visits: vec![Visit::Waiting; builder.registry.records.len() - first] }
    }

    fn get(&self, id: RecordId) -> Visit {
        id.index()
            .checked_sub(self.first)
            .map_or(Visit::Done { height: 0, paths: 1 }, |index| self.visits[index])
    }

    /// Opens the record, if it is still waiting and the walk may go this deep.
    fn open(&mut self, id: RecordId, depth: usize) -> bool {
        let is_waiting = matches!(self.get(id), Visit::Waiting) && depth <= MAX_NESTING;
        if is_waiting {
            self.visits[id.index() - self.first] = Visit::Open;
        }
        is_waiting
    }

    fn close(&mut self, id: RecordId, height: usize, paths: usize) {
        self.visits[id.index() - self.first] = Visit::Done { height, paths };
    }
}

impl Builder<'_> {
    /// Gives each new record the bases that it names, but for any that would close a cycle.
    pub(super) fn attach_bases(&mut self, wanted: Vec<Vec<RecordId>>) {
        let mut walk = Walk::new(self);
        self.new_records().for_each(|id| self.visit_bases(id, 0, &wanted, &mut walk));
    }

    fn visit_bases(&mut self, id: RecordId, depth: usize, wanted: &[Vec<RecordId>], walk: &mut Walk) {
        if !walk.open(id, depth) {
            return;
        }
        // An assumed class has its parent already, and nothing may be derived through it from the sources.
        let (mut own_height, mut own_paths) = (0, 1);
        for &base in wanted.get(id.index() - self.first_record).into_iter().flatten() {
            self.visit_bases(base, depth + 1, wanted, walk);
            match walk.get(base) {
                Visit::Done { height, paths }
                    if height < MAX_NESTING && own_paths + paths <= MAX_BASE_PATHS =>
                {
                    (own_height, own_paths) = (own_height.max(height + 1), own_paths + paths);
                    let record = self.registry.record_mut(id);
                    match record.parent {
                        None => record.parent = Some(base),
                        Some(_) => record.other_bases.push(base),
                    }
                }
                // `template <int N> struct TCount : TCount<N - 1>` is no cycle.
                _ if self.is_template(id) => {}
                visit => self.refuse(visit, id, self.registry.record(id).span, "derives from"),
            }
        }
        walk.close(id, own_height, own_paths);
    }

    /// Makes the type of a member unknown where it would put a record inside itself.
    pub(super) fn cut_member_cycles(&mut self) {
        let mut walk = Walk::new(self);
        self.new_records().for_each(|id| self.visit_members(id, 0, &mut walk));
    }

    fn visit_members(&mut self, id: RecordId, depth: usize, walk: &mut Walk) {
        if !walk.open(id, depth) {
            return;
        }
        let record = self.registry.record(id);
        let fields = record.fields.iter().enumerate();
        let parts: Vec<(Option<usize>, RecordId)> = (record.bases().map(|base| (None, base)))
            .chain(fields.filter_map(|(index, field)| Some((Some(index), embedded(&field.ty)?))))
            .collect();
        let mut own_height = 0;
        for (field, part) in parts {
            self.visit_members(part, depth + 1, walk);
            match walk.get(part) {
                Visit::Done { height, .. } if height < MAX_NESTING => own_height = own_height.max(height + 1),
                visit => {
                    let span = self.cut(id, field, part);
                    self.refuse(visit, id, span, "contains");
                }
            }
        }
        walk.close(id, own_height, 1);
    }

    fn cut(&mut self, id: RecordId, field: Option<usize>, part: RecordId) -> Span {
        let name = self.registry.record(part).name.clone();
        let record = self.registry.record_mut(id);
        let Some(index) = field else {
            record.parent.take_if(|parent| *parent == part);
            record.other_bases.retain(|&base| base != part);
            return record.span;
        };
        record.fields[index].ty = Type::Unknown(name);
        record.fields[index].span
    }

    fn refuse(&mut self, visit: Visit, id: RecordId, span: Span, relation: &str) {
        let name = &self.registry.record(id).name;
        self.diagnostics.push(match visit {
            Visit::Open => Diagnostic::error("type-cycle", span, format!("`{name}` {relation} itself"))
                .with_help("Such a type would have no finite size. Refer to it through a pointer instead."),
            _ => {
                let limits = format!("{MAX_NESTING} levels, or {MAX_BASE_PATHS} bases");
                Diagnostic::error("limit", span, format!("`{name}` nests types past the limit of {limits}"))
            }
        });
    }
}

/// The record that a member of this type stores in place.
fn embedded(ty: &Type) -> Option<RecordId> {
    match ty {
        Type::Record(id) => Some(*id),
        Type::FixedArray(inner, _) | Type::Optional(inner) => embedded(inner),
        _ => None,
    }
}
