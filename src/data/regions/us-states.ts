/** Each US state's postal code, name and newspaper abbreviations. */
export const US_STATES: readonly (readonly [code: string, name: string, ...shortForms: string[]])[] = `
AL|Alabama|Ala,AK|Alaska,AZ|Arizona|Ariz,AR|Arkansas|Ark,CA|California|Calif|Cal,CO|Colorado|Colo,CT|Connecticut|Conn,
DE|Delaware|Del,DC|District of Columbia,FL|Florida|Fla,GA|Georgia,HI|Hawaii,ID|Idaho,IL|Illinois|Ill,IN|Indiana|Ind,
IA|Iowa,KS|Kansas|Kan|Kans,KY|Kentucky,LA|Louisiana,ME|Maine,MD|Maryland,MA|Massachusetts|Mass,MI|Michigan|Mich,
MN|Minnesota|Minn,MS|Mississippi|Miss,MO|Missouri,MT|Montana|Mont,NE|Nebraska|Neb|Nebr,NV|Nevada|Nev,NH|New Hampshire,
NJ|New Jersey,NM|New Mexico|NMex,NY|New York,NC|North Carolina,ND|North Dakota|NDak,OH|Ohio,OK|Oklahoma|Okla,
OR|Oregon|Ore|Oreg,PA|Pennsylvania|Penn|Penna,RI|Rhode Island,SC|South Carolina,SD|South Dakota|SDak,TN|Tennessee|Tenn,
TX|Texas|Tex,UT|Utah,VT|Vermont,VA|Virginia,WA|Washington|Wash,WV|West Virginia|WVa,WI|Wisconsin|Wis|Wisc,WY|Wyoming|Wyo`
  .split(',')
  .map((state) => state.trim().split('|') as [string, string]);

const stateKey = (text: string): string => text.toLowerCase().replace(/\. ?/g, '');

const NAMES = new Map(US_STATES.flatMap((forms) => forms.map((form) => [stateKey(form), forms[1]] as const)));

/** The full name of the US state that the text means. Note that half of the states' codes are also country codes. */
export const usStateOf = (text: string): string | undefined => NAMES.get(stateKey(text));
