/** A line that links to a page. Every `path` here is inside the app. */
export interface LetterLine {
  text: string;
  detail?: string;
  path: string;
}

export interface LetterSection {
  heading: string;
  lines: LetterLine[];
}

/** Every mail has this one shape. All of it is plain text, which `renderLetter` escapes. */
export interface Letter {
  to: string;
  subject: string;
  paragraphs: string[];
  sections?: LetterSection[];
  link: LetterLine;
  footer: string;
  language?: string;
  /** The business in which its links open. */
  businessId?: string;
  /** Makes its `Message-ID`, by which a mail program drops a copy that was sent again after a crash. */
  id?: string;
  /** How to get no more like it: a page to open, and an address for the mail program's own button. */
  stop?: LetterLine & { postPath: string };
}

/** It has both of its colours, since a mail program with a dark page may leave the text as it is. */
const PAGE =
  'font:16px/1.5 system-ui,sans-serif;max-width:520px;overflow-wrap:anywhere;padding:4px 16px;color:#1b2430;background:#fff';
const MUTED = 'color:#5b6573;font-size:14px';
const BUTTON =
  'display:inline-block;padding:10px 18px;border-radius:8px;background:#1b2430;color:#fff;text-decoration:none';

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function renderLetter(letter: Letter, origin: string): { text: string; html: string } {
  const { paragraphs, sections = [], link, footer, stop, language, businessId } = letter;
  const urlOf = (line: LetterLine): string => {
    const isInBusiness = businessId !== undefined && line !== stop;
    return (
      origin +
      line.path +
      (isInBusiness ? `${line.path.includes('?') ? '&' : '?'}business=${businessId}` : '')
    );
  };
  const anchor = (line: LetterLine, style: string): string =>
    `<a href="${escape(urlOf(line))}" style="${style}">${escape(line.text)}</a>`;
  const lineAsText = (line: LetterLine): string =>
    [`- ${line.text}`, line.detail, urlOf(line)].filter(Boolean).join('\n  ');
  const lineAsHtml = (line: LetterLine): string =>
    `<div style="padding:10px 0;border-top:1px solid #d9dde3">${anchor(line, 'color:#1d4ed8')}` +
    `${line.detail ? `<div style="${MUTED}">${escape(line.detail)}</div>` : ''}</div>`;

  return {
    text: [
      ...paragraphs,
      ...sections.map(({ heading, lines }) => [heading, ...lines.map(lineAsText)].join('\n')),
      sections.length > 0 ? `${link.text}: ${urlOf(link)}` : urlOf(link),
      footer,
      ...(stop ? [`${stop.text}: ${urlOf(stop)}`] : []),
    ].join('\n\n'),
    html: [
      '<meta name="viewport" content="width=device-width">',
      `<div${language ? ` lang="${language}"` : ''} style="${PAGE}">`,
      ...paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`),
      ...sections.flatMap(({ heading, lines }) => [
        `<h2 style="font-size:17px;margin:20px 0 6px">${escape(heading)}</h2>`,
        ...lines.map(lineAsHtml),
      ]),
      `<p>${anchor(link, BUTTON)}</p>`,
      `<p style="${MUTED}">${escape(footer)}${stop ? ` ${anchor(stop, 'color:inherit')}` : ''}</p>`,
      '</div>',
    ].join('\n'),
  };
}
