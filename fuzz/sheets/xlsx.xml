<row r="1"><c r="A1" t="inlineStr"><is><t>hours</t></is></c><c r="B1" t="str"><v>passed</v></c></row>
<row><c><v>1.5</v></c><c t="b"><v>0</v></c><c s="1"><v>45352.5</v></c></row>
<row><c><f>5/2</f><v>2.5</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c></row>
<row r="5"><c><v>4</v></c><c t="b"><v>0</v></c><c t="d"><v>2024-03-01T10:30:00</v></c></row>
