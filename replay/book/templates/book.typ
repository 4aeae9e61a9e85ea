// Sets the Volume of blocks.py. Its text comes as strings, which are never read as markup.
#let book = json("data.json")
#let (paper-width, paper-height) = book.paper.map(length => length * 1mm)
#let side = (paper-width - calc.min(paper-width - 32mm, 160mm)) / 2
#let text-width = paper-width - 2 * side
#let text-height = paper-height - 40mm
#let grey = luma(90)
#let hairline = 0.4pt + luma(150)

// Points to a figure's pixel. Under the smallest, a board's coordinates are hard to read.
#let (smallest, usual) = (0.35pt, 0.4pt)
#let gutter = 12pt

#set document(title: book.title, author: if book.editor == "" { () } else { book.editor })
#set text(font: ("Libertinus Serif", "Liberation Sans"), size: 10.5pt, lang: "en")
#set par(justify: true, leading: 0.58em, spacing: 0.85em)
#set list(indent: 0pt, body-indent: 0.6em, spacing: 0.75em)
#show raw: set text(font: "DejaVu Sans Mono", size: 1.02em, hyphenate: false)

// A word that is longer than any line must be able to break.
#let breakable(words) = words.replace(
  regex("[!-~]{28}"),
  found => found.text + sym.zws,
)

#let prose(spans) = for (words, emphasis, is-strong, code, address) in spans {
  let move(it) = if it.len() < 28 { box(raw(it)) } else { raw(breakable(it)) }
  let body = if code { words.split(" ").map(move).join(raw(" ")) } else { breakable(words) }
  if emphasis { body = emph(body) }
  if is-strong { body = strong(body) }
  if address == "" { body } else {
    link(address, body)
    if address != words { text(size: 0.85em, fill: grey, " (" + breakable(address) + ")") }
  }
}

#let small(body) = text(size: 9pt, body)
#let ragged(body) = { set par(justify: false); body }
#let column-head(name) = text(size: 8.5pt, smallcaps(lower(name)))

#let picture(panel, scale) = image(panel.file, width: panel.width * scale, alt: panel.description)

#let caption(figure) = block(above: 5pt, ragged(small(prose(figure.caption))))

#let illustration(figure) = layout(room => {
  let panels = figure.panels
  let across = (room.width - gutter * (panels.len() - 1)) / panels.map(p => p.width).sum()
  let down = 0.48 * text-height / calc.max(..panels.map(p => p.height))
  let is-stacked = panels.len() > 1 and across < 0.28pt
  if is-stacked { across = room.width / panels.first().width }
  let scale = calc.min(0.38pt, across, down)
  block(breakable: false, width: 100%, align(center, {
    grid(
      columns: if is-stacked { 1 } else { panels.len() },
      gutter: gutter,
      ..panels.map(panel => {
        if panel.label != "" { block(below: 3pt, column-head(panel.label)) }
        picture(panel, scale)
      }),
    )
    caption(figure)
  }))
})

#let moves(head, rows) = {
  set text(size: 9pt)
  set par(justify: false, leading: 0.45em)
  table(
    columns: head.len(),
    align: (x, _) => if x == 0 { right } else { left },
    stroke: none,
    fill: (x, y) => if head.at(x) == "Printed" and y > 0 { luma(243) },
    inset: (x: 2.8pt, y: 2.7pt),
    table.hline(stroke: 0.6pt),
    table.header(..head.map(column-head)),
    table.hline(stroke: hairline),
    ..rows.map(row => row.map(prose)).flatten(),
    table.hline(stroke: 0.6pt),
  )
}

// The moves go beside their figure if that leaves it legible, and else under it.
#let plate(it) = layout(room => {
  let (panel,) = it.figure.panels
  let (head, rows) = (it.moves.head, it.moves.rows)
  let listing = moves(head, rows)
  let wide = measure(listing).width
  let beside = (room.width - wide - gutter) / panel.width
  let body = if beside >= smallest {
    let scale = calc.min(calc.max(usual, 190pt / panel.width), 0.5pt, beside, 0.8 * text-height / panel.height)
    grid(
      columns: (1fr, wide),
      column-gutter: gutter,
      align(center, { picture(panel, scale); caption(it.figure) }),
      listing,
    )
  } else {
    let half = calc.ceil(rows.len() / 2)
    if rows.len() > 3 and 2 * wide + gutter <= room.width {
      let halves = (rows.slice(0, half), rows.slice(half)).map(part => moves(head, part))
      listing = grid(columns: 2, column-gutter: gutter, ..halves)
    }
    let spare = 0.92 * text-height - measure(listing, width: room.width).height
    let scale = calc.min(usual, calc.max(smallest, spare / panel.height))
    scale = calc.min(scale, room.width / panel.width, 0.6 * text-height / panel.height)
    align(center, { picture(panel, scale); caption(it.figure); block(above: 9pt, listing) })
  }
  let is-too-tall = measure(body, width: room.width).height > text-height
  block(breakable: is-too-tall, width: 100%, body)
})

#let apparatus(it) = {
  set text(size: 9pt)
  set par(justify: false, leading: 0.48em)
  let columns = (24pt, 26pt, 1fr, 1fr, 108pt)
  let line(cells) = grid(columns: columns, column-gutter: 5pt, ..cells)
  let entry(row) = block(breakable: row.last().map(span => span.first().len()).sum() > 2000, {
    line(row.slice(0, -1).map(prose))
    block(above: 5pt, inset: (left: 29pt), prose(row.last()))
  })
  table(
    columns: 1fr,
    inset: (x: 0pt, y: 4.5pt),
    stroke: (_, y) => (top: if y == 0 { 0.6pt } else { hairline }, bottom: hairline),
    table.header(line(it.head.slice(0, -1).map(column-head))),
    ..it.rows.map(entry),
  )
}

#let verbatim(it) = layout(room => {
  let lines = raw(it.text, block: true)
  let size = calc.max(5pt, 9pt * calc.min(1, room.width / measure(text(9pt, lines)).width))
  block(breakable: it.text.split("\n").len() > 40, text(size, lines))
})

#let index(it) = {
  set text(size: 9pt)
  set par(justify: false, hanging-indent: 1em, spacing: 0.65em)
  let folio(found) = counter(page).at(label(found.anchor)).first()
  let place(found) = {
    let number = str(folio(found))
    link(label(found.anchor), if found.anchor.starts-with("game") { strong(number) } else { number })
  }
  block(below: 12pt, emph[Bold numbers are the pages on which a game's chapter opens.])
  columns(2, context for (term, places) in it.entries {
    par(breakable(term) + ", " + places.dedup(key: folio).map(place).join(", "))
  })
}

#let headline(it) = {
  if it.level == 1 { pagebreak(weak: true) }
  let title = heading(level: it.level, outlined: it.anchor != "", bookmarked: true, it.text)
  if it.anchor == "" { title } else [#title#label(it.anchor)]
  if it.byline.len() > 0 {
    block(sticky: true, above: 0.7em, below: 1em, ragged(emph(prose(it.byline))))
  }
}

#let set-blocks(blocks) = for (at, it) in blocks.enumerate() {
  let spaced = block.with(above: 14pt, below: 14pt, width: 100%)
  if it.type == "Headline" { headline(it) }
  if it.type == "Passage" {
    let words = if it.is_small { small(prose(it.words)) } else { prose(it.words) }
    block(sticky: it.leads, width: 100%, par(words))
  }
  if it.type == "Bullets" {
    let items = list(..it.items.map(prose))
    if it.is_small { small(items) } else { items }
  }
  if it.type == "Verbatim" { spaced(verbatim(it)) }
  if it.type == "Illustration" { spaced(illustration(it)) }
  if it.type == "Plate" { spaced(plate(it)) }
  if it.type == "Tabular" { apparatus(it) }
  if it.type == "IndexTerms" { index(it) }
  if it.type == "Digression" {
    spaced(stroke: (left: 1.5pt + luma(190)), inset: (left: 8pt, y: 2pt), {
      block(sticky: true, prose(it.title))
      set-blocks(it.blocks)
    })
  }
  if it.type == "Legend" {
    let term(it) = if type(it) == array { prose(it) } else { picture(it, 0.4pt) }
    let cells = it.entries.map(((name, meaning)) => (term(name), prose(meaning)))
    let is-pictured = it.entries.any(((name, _)) => type(name) != array)
    ragged(grid(
      columns: (52pt, 1fr),
      align: if is-pictured { horizon } else { top },
      row-gutter: if is-pictured { 6pt } else { 0.75em },
      ..cells.flatten(),
    ))
  }
}

#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => block(
  inset: (top: 14pt), below: 18pt, text(size: 22pt, weight: "regular", it.body),
)
#show heading.where(level: 2): set text(size: 13pt)
#show heading.where(level: 2): set block(above: 19pt, below: 9pt)
#show heading.where(level: 3): set text(size: 11pt, weight: "regular", style: "italic")
#show heading.where(level: 3): set block(above: 14pt, below: 8pt)
#show outline.entry.where(level: 1): set block(above: 0.95em)

#let running-head = context {
  let chapters = query(heading.where(level: 1))
  let begun = chapters.filter(it => it.location().page() <= here().page())
  if begun.len() > 0 and begun.last().location().page() < here().page() {
    let name = if calc.even(here().page()) { book.title } else { begun.last().body }
    align(center, text(size: 9pt, fill: grey, smallcaps(name)))
  }
}

#let editor = if book.editor != "" { "Edited by " + book.editor }
#let imprint = ragged(small(for words in book.imprint { par(prose(words)) }))
#set page(width: paper-width, height: paper-height, margin: (x: side, top: 20mm, bottom: 20mm))

#if book.is_article {
  set page(numbering: "1")
  align(center, ragged({
    block(below: 12pt, text(size: 20pt, hyphenate: false, book.title))
    block(emph(book.subtitle))
    block(below: 16pt, editor)
  }))
  set-blocks(book.blocks)
  block(above: 18pt, width: 100%, stroke: (top: hairline), inset: (top: 7pt), imprint)
} else {
  page(align(center, ragged({
    v(1fr)
    block(below: 22pt, text(size: 30pt, hyphenate: false, book.title))
    line(length: 25%, stroke: 0.6pt)
    block(above: 22pt, text(size: 14pt, emph(book.subtitle)))
    block(above: 40pt, text(size: 13pt, editor))
    v(2fr)
  })))
  page(align(bottom, imprint))
  set page(numbering: "1", header: running-head)
  outline(title: "Contents", depth: 2, indent: 1.2em)
  set-blocks(book.blocks)
}
