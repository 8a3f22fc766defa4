<table:table-row><table:table-cell table:number-columns-repeated="2" office:value-type="string"><text:p>a<text:s text:c="2"/>b</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell office:value="1.5"/><table:table-cell office:boolean-value="true"/></table:table-row>
<table:table-row><table:table-cell table:formula="of:=5/2" office:value="2.5"/><table:table-cell office:boolean-value="false"/><table:table-cell office:time-value="PT10H30M00S"/></table:table-row>
