/** The ways in which files of records reach a page. */

export const ENDINGS = ".csv,.tsv,.txt,.xlsx,.xls,.xlsm,.xlsb,.ods";

/** A handler for both `dragover` and `drop`. */
export function dropping(ondrop: (files: File[]) => void): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") ondrop([...event.dataTransfer.files]);
  };
}
