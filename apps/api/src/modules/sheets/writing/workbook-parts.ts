const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SPREADSHEET_NAMESPACE = `${SCHEMAS}/spreadsheetml/2006/main`;
export const WORKSHEET_PATH = 'xl/worksheets/sheet1.xml';

/** Positions in `cellXfs` below, where the number format 49 is "Text". */
export const STYLES = { number: 0, text: 1, header: 2 };

/** Every file of a workbook with one sheet, but for that sheet. */
export const WORKBOOK_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
    <Override PartName="/${WORKSHEET_PATH}" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
  </Types>`,

  '_rels/.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>
  </Relationships>`,

  'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Deals" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,

  'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>
    <Relationship Id="rId2" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/>
  </Relationships>`,

  'xl/styles.xml': `<styleSheet xmlns="${SPREADSHEET_NAMESPACE}">
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="3">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};
