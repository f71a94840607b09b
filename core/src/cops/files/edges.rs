//! Edge lists, and the other things that can pass for one.

use super::{Fault, Format, ReadError, number, words};
use crate::cops::graph::check_size;
use crate::cops::{Graph, GraphError, Vertex};
use crate::edge_list::{Interner, Lines, Names, Row, Rows};

/// Unless the caller has `told` the format, a text that is more likely something else is refused.
pub(super) fn read(text: &str, told: bool) -> Result<Option<Graph>, ReadError> {
    let rows = Rows::new(text)?;
    let (mut vertices, mut edges, has_header) = (Interner::new(text), Vec::new(), rows.has_header());
    // The line and the width of the first row, and of the first that is unlike it.
    let (mut first, mut unlike) = (None, None);
    let (mut narrowest, mut is_cut) = (usize::MAX, None);
    for row in rows {
        let Row { line, ends: [u, v], width, .. } = row?;
        edges.push([vertices.intern(u), vertices.intern(v)]);
        check_size(vertices.names().len() as u64, edges.len() as u64)
            .map_err(|it| Fault::from(it).at(line))?;
        if first.get_or_insert((line, width)).1 != width {
            unlike.get_or_insert((line, width));
        }
        is_cut = (width < narrowest && edges.len() > 1).then_some((line, width));
        narrowest = narrowest.min(width);
    }
    let (Some((line, width)), names) = (first, vertices.finish()) else { return Ok(None) };
    if !told {
        if !has_header {
            check_first_row(text, width, &names, &edges).map_err(|fault| fault.at(line))?;
        }
        // Under a header, some rows may well leave a column empty.
        if let Some((other, its)) = if has_header { is_cut } else { unlike } {
            let doubt = format!(
                "this row has {its} fields and line {line} has {width}, so one may be cut short or a title"
            );
            return Err(Fault::Doubtful(doubt).at(other));
        }
    }
    Ok(Some(Graph::from_edges(names.len(), &edges).named(names)))
}

fn check_first_row(text: &str, width: usize, names: &Names, edges: &[[Vertex; 2]]) -> Result<(), Fault> {
    let value = |v: Vertex| number(names.name(v).as_bytes());
    let (first, rest) = (edges[0].map(value), edges[1..].as_flattened());
    let all_up_to = |most| !rest.is_empty() && rest.iter().all(|&v| value(v).is_some_and(|it| it <= most));
    let is_matrix = || {
        let rows: Vec<Vec<_>> = Lines::new(text).map(|(_, row)| words(row.as_bytes()).collect()).collect();
        (0..width).all(|i| (0..width).all(|j| rows[i].get(j).is_some_and(|it| Some(it) == rows[j].get(i))))
    };
    match first {
        [Some(vertices), Some(count)]
            if width == 2 && count == edges.len() as u64 - 1 && all_up_to(vertices) =>
        {
            Err(Fault::Ambiguous(Format::Edges, Format::Counted))
        }
        [Some(0), _] if width > 2 && width == edges.len() && is_matrix() => {
            Err(Fault::Ambiguous(Format::Edges, Format::Matrix))
        }
        [None, None] if all_up_to(u64::MAX) => Err(Fault::Doubtful(
            "this row has words where all others have numbers; if it is a title or a header, put # before it"
                .into(),
        )),
        _ if width > 3 => {
            Err(Fault::Doubtful(format!("this row has {width} fields, and an edge has 2 or 3")))
        }
        _ => Ok(()),
    }
}

/// The vertices count from 1, unless some edge ends at 0.
pub(super) fn read_counted(text: &str) -> Result<Option<Graph>, ReadError> {
    let mut rows = Rows::new(text)?.map(|row| {
        let Row { line, ends: [u, v], .. } = row?;
        let pair = number(u.as_bytes()).zip(number(v.as_bytes()));
        Ok::<_, ReadError>((line, pair.ok_or_else(|| Fault::Expected("two numbers".into()).at(line))?))
    });
    let Some((top, (vertices, stated))) = rows.next().transpose()? else { return Ok(None) };
    check_size(vertices, stated).map_err(|error| Fault::from(error).at(top))?;
    let first = u64::from(!rows.clone().flatten().any(|(_, (u, v))| u == 0 || v == 0));
    let mut edges = Vec::new();
    for row in rows {
        let (line, (u, v)) = row?;
        if u.max(v) - first >= vertices {
            return Err(Fault::from(GraphError::NoSuchVertex(u.max(v))).at(line));
        } else if edges.len() as u64 == stated {
            return Err(
                Fault::Expected(format!("no more than the {stated} edges that line {top} promises")).at(line)
            );
        }
        edges.push([u, v].map(|end| (end - first) as Vertex));
    }
    if (edges.len() as u64) < stated {
        return Err(Fault::CutShort(format!(
            "this line promises {stated} edges, and {} follow",
            edges.len()
        ))
        .at(top));
    }
    Ok(Some(Graph::from_edges(vertices as usize, &edges).counted_from(first as u32)))
}
