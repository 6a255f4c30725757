import type { ColumnFormat } from './sheet';
import { MAIN_NAMESPACE, XML_HEAD } from './xlsx-cells';

export const HEADER_STYLE = 1;
const FIRST_COLUMN_STYLE = 2;
const FIRST_CUSTOM_FORMAT = 164;

function formatCode(format: ColumnFormat): string {
  if (format.type !== 'number')
    return { text: '@', date: 'yyyy\\-mm\\-dd', dateTime: 'yyyy\\-mm\\-dd\\ hh:mm:ss' }[format.type];
  if (format.decimals === undefined) return 'General';
  return (format.grouped ? '#,##0' : '0') + (format.decimals > 0 ? `.${'0'.repeat(format.decimals)}` : '');
}

/** Gives each format that a workbook uses its number. */
export class Styles {
  readonly #codes: string[] = [];

  of(format: ColumnFormat): number {
    const code = formatCode(format);
    if (!this.#codes.includes(code)) this.#codes.push(code);
    return FIRST_COLUMN_STYLE + this.#codes.indexOf(code);
  }

  toXml(): string {
    const formats = this.#codes.map(
      (code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${code}"/>`,
    );
    const columns = this.#codes.map(
      (_code, index) =>
        `<xf numFmtId="${FIRST_CUSTOM_FORMAT + index}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`,
    );
    return [
      `${XML_HEAD}<styleSheet xmlns="${MAIN_NAMESPACE}">`,
      `<numFmts count="${formats.length}">${formats.join('')}</numFmts>`,
      '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
      '<font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font></fonts>',
      // The first two fills are fixed by the standard.
      '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
      '<fill><patternFill patternType="solid"><fgColor rgb="FF1D4BA3"/></patternFill></fill></fills>',
      '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
      '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
      `<cellXfs count="${FIRST_COLUMN_STYLE + columns.length}"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>`,
      '<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1"/>',
      `${columns.join('')}</cellXfs>`,
      '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
    ].join('');
  }
}
