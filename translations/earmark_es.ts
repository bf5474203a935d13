<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>an argument is missing; usage: %1</source>
        <translation>falta un argumento; uso: %1</translation>
    </message>
    <message>
        <source>the argument “%1” is one too many; usage: %2</source>
        <translation>sobra el argumento «%1»; uso: %2</translation>
    </message>
    <message>
        <source>--%1 is required; usage: %2</source>
        <translation>--%1 es obligatorio; uso: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation>--%1 admite un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 admite uno de los valores %2, no «%3»</translation>
    </message>
    <message>
        <source>One of %1. The default is %2.</source>
        <translation>Uno de estos: %1. Por defecto, %2.</translation>
    </message>
    <message>
        <source>The length of a segment. The default is %1.</source>
        <translation>La duración de un segmento. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Muestra el resultado como JSON.</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>Add recordings to a project.
Creates PROJECT (NAME.earmark) if needed. The audio is never changed or copied.</source>
        <translation>Añade grabaciones a un proyecto.
Crea PROJECT (NAME.earmark) si hace falta. El audio nunca se modifica ni se copia.</translation>
    </message>
    <message>
        <source>train, validation or test. Without it, training assigns one.</source>
        <translation>train, validation o test. Si se omite, el entrenamiento asigna una.</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.</source>
        <translation>Las grabaciones de un grupo, como un sitio, comparten partición.</translation>
    </message>
    <message>
        <source>FOLDER has a folder for each class. Tag each recording with its own class as present, and the others as absent.</source>
        <translation>FOLDER tiene una carpeta por clase. Rotula cada grabación con su clase como presente y con las demás como ausentes.</translation>
    </message>
    <message>
        <source>Accept files that were edited in place, if their length and rate are the same.</source>
        <translation>Acepta archivos editados en el mismo lugar, si conservan la duración y la frecuencia de muestreo.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation>Suma de comprobación de los pesos</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>Earmark</source>
        <translation>Earmark</translation>
    </message>
    <message>
        <source>The folder for the report. An earlier report in it is replaced.</source>
        <translation>La carpeta del informe. Si contiene un informe anterior, se reemplaza.</translation>
    </message>
    <message>
        <source>test (the default), validation or train.</source>
        <translation>test (por defecto), validation o train.</translation>
    </message>
    <message>
        <source>For all that is drawn at random. The default is 0.</source>
        <translation>Para todo lo que se elige al azar. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Another model whose loss curves are overlaid. May be repeated.</source>
        <translation>Otro modelo cuyas curvas de pérdida se superponen. Puede repetirse.</translation>
    </message>
    <message>
        <source>Write a model&apos;s figures and tables, and a report of them.
It needs no display.</source>
        <translation>Escribe las figuras y tablas de un modelo, y un informe con ellas.
No necesita pantalla.</translation>
    </message>
    <message>
        <source>The comparison was stopped. The same command goes on with it.</source>
        <translation>Se detuvo la comparación. El mismo comando la continúa.</translation>
    </message>
    <message>
        <source>What each child process does.</source>
        <translation>Lo que hace cada proceso secundario.</translation>
    </message>
    <message>
        <source>The folder for the table, the figure, and each run&apos;s result and models.</source>
        <translation>La carpeta para la tabla, la figura y el resultado y los modelos de cada ejecución.</translation>
    </message>
    <message>
        <source>A preset or a settings file, optionally followed by ,SETTING=VALUE and ,name=NAME. Repeat it for each recipe. The default is %1.</source>
        <translation>Un preajuste o un archivo de ajustes, seguido opcionalmente de ,SETTING=VALUE y ,name=NAME. Repítalo para cada receta. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Runs of each recipe. The default is %1.</source>
        <translation>Ejecuciones de cada receta. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Runs to train at once. The default is 1.</source>
        <translation>Ejecuciones que se entrenan a la vez. Por defecto, 1.</translation>
    </message>
    <message>
        <source>test (the default) to report, or validation to choose settings.</source>
        <translation>test (por defecto) para dar resultados, o validation para elegir ajustes.</translation>
    </message>
    <message>
        <source>The recipe whose validation F1 sets the target for convergence. The default is the weakest.</source>
        <translation>La receta cuyo F1 de validación fija el objetivo de convergencia. Por defecto, la más débil.</translation>
    </message>
    <message>
        <source>Train several recipes over several seeds, and compare them.
Settings apply to all recipes. Results that FOLDER already has are used again.</source>
        <translation>Entrena varias recetas con varias semillas y las compara.
Los ajustes se aplican a todas las recetas. Se reutilizan los resultados que ya haya en FOLDER.</translation>
    </message>
    <message>
        <source>“%1” fits %2 of its recordings, not one; they have names such as “%3”</source>
        <translation>«%1» coincide con %2 de sus grabaciones, no con una; tienen nombres como «%3»</translation>
    </message>
    <message>
        <source>is the file to convert, so it will not be replaced</source>
        <translation>es el archivo que se va a convertir, así que no se reemplazará</translation>
    </message>
    <message>
        <source>Not events: %1 %2.</source>
        <translation>No son eventos: %1 %2.</translation>
    </message>
    <message>
        <source>The labels name no audio, so it was called “%1”; --recording gives another name.</source>
        <translation>Las etiquetas no nombran ningún audio, así que se llamó «%1»; --recording le da otro nombre.</translation>
    </message>
    <message>
        <source>has %1 recordings, and the %2 format needs a file for each; give a folder with -o, or pick one with --recording</source>
        <translation>tiene %1 grabaciones, y el formato %2 necesita un archivo para cada una; indique una carpeta con -o o elija una grabación con --recording</translation>
    </message>
    <message>
        <source>Write a label file in another format, without a project.
What the format cannot hold is noted on standard error.</source>
        <translation>Escribe un archivo de etiquetas en otro formato, sin proyecto.
Lo que el formato no admite se indica en la salida de errores.</translation>
    </message>
    <message>
        <source>Where to write the labels. The default is standard output.</source>
        <translation>Dónde escribir las etiquetas. Por defecto, en la salida estándar.</translation>
    </message>
    <message>
        <source>The name of the audio. In a table of several, the one to convert.</source>
        <translation>El nombre del audio. En una tabla con varios, el que se convierte.</translation>
    </message>
    <message>
        <source>Tags found: %1. Files read: %2 of %3.</source>
        <translation>Rótulos encontrados: %1. Archivos leídos: %2 de %3.</translation>
    </message>
    <message>
        <source>Events found: %1. Files read: %2 of %3.</source>
        <translation>Eventos encontrados: %1. Archivos leídos: %2 de %3.</translation>
    </message>
    <message>
        <source>Where to write the events.</source>
        <translation>Dónde escribir los eventos.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Tasa de error</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Accuracy: %1, over the %2 of %3 recordings that have exactly one tag.</source>
        <translation>Exactitud: %1, sobre las %2 de %3 grabaciones que tienen exactamente un rótulo.</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>F1 segmentos</translation>
    </message>
    <message>
        <source>Event F1</source>
        <translation>F1 eventos</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>F1 rótulos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>PSDS1: %1. PSDS2: %2.</source>
        <translation>PSDS1: %1. PSDS2: %2.</translation>
    </message>
    <message>
        <source>%1 s segments</source>
        <translation>Segmentos de %1 s</translation>
    </message>
    <message>
        <source>--always-on takes a project, not label files</source>
        <translation>--always-on requiere un proyecto, no archivos de etiquetas</translation>
    </message>
    <message>
        <source>is a folder; to score its tables as operating points, give --durations</source>
        <translation>es una carpeta; para evaluar sus tablas como puntos de operación, indique --durations</translation>
    </message>
    <message>
        <source>--durations goes with --reference and --estimate</source>
        <translation>--durations se usa con --reference y --estimate</translation>
    </message>
    <message>
        <source>The true labels.</source>
        <translation>Las etiquetas verdaderas.</translation>
    </message>
    <message>
        <source>The labels to score. For PSDS, a folder with a table for each operating point.</source>
        <translation>Las etiquetas que se evalúan. Para PSDS, una carpeta con una tabla por punto de operación.</translation>
    </message>
    <message>
        <source>For PSDS: a table with the columns filename and duration, in seconds.</source>
        <translation>Para PSDS: una tabla con las columnas filename y duration, en segundos.</translation>
    </message>
    <message>
        <source>The project&apos;s split to score. The default is test.</source>
        <translation>La partición del proyecto que se evalúa. Por defecto, test.</translation>
    </message>
    <message>
        <source>Instead of a model, score the baseline that has every class always on.</source>
        <translation>En vez de un modelo, evalúa la línea base que tiene todas las clases siempre activas.</translation>
    </message>
    <message>
        <source>Use the model file&apos;s thresholds, also where the project has chosen others.</source>
        <translation>Usa los umbrales del archivo del modelo, aunque en el proyecto se hayan elegido otros.</translation>
    </message>
    <message>
        <source>Score a model on a project, or one label file against another.
Gives segment, event and tagging metrics, and for a model PSDS and the AUC of each class.</source>
        <translation>Evalúa un modelo en un proyecto, o un archivo de etiquetas frente a otro.
Da métricas de segmentos, eventos y rótulos y, para un modelo, el PSDS y el AUC de cada clase.</translation>
    </message>
    <message>
        <source>Write a project&apos;s labels to a file.
A format that holds one recording per file makes PATH a folder.</source>
        <translation>Escribe las etiquetas de un proyecto en un archivo.
Si el formato guarda una grabación por archivo, PATH será una carpeta.</translation>
    </message>
    <message>
        <source>Where to write the labels.</source>
        <translation>Dónde escribir las etiquetas.</translation>
    </message>
    <message>
        <source>Only this class. Can be repeated.</source>
        <translation>Solo esta clase. Puede repetirse.</translation>
    </message>
    <message>
        <source>Only this recording. Can be repeated.</source>
        <translation>Solo esta grabación. Puede repetirse.</translation>
    </message>
    <message>
        <source>Only train, validation or test.</source>
        <translation>Solo train, validation o test.</translation>
    </message>
    <message>
        <source>--checked-until must come after --checked-from</source>
        <translation>--checked-until debe ser posterior a --checked-from</translation>
    </message>
    <message>
        <source>--checked and --not-checked exclude each other</source>
        <translation>--checked y --not-checked son incompatibles</translation>
    </message>
    <message>
        <source>--map takes OLD=NEW, not “%1”</source>
        <translation>--map admite OLD=NEW, no «%1»</translation>
    </message>
    <message>
        <source>Rows read: %1</source>
        <translation>Filas leídas: %1</translation>
    </message>
    <message>
        <source>This was a dry run: nothing has changed.</source>
        <translation>Fue un ensayo: no ha cambiado nada.</translation>
    </message>
    <message>
        <source>Import label files into a project.
The format is recognised by content. Each file is imported whole or not at all.</source>
        <translation>Importa archivos de etiquetas a un proyecto.
El formato se reconoce por el contenido. Cada archivo se importa entero o no se importa.</translation>
    </message>
    <message>
        <source>The recording that the labels belong to.</source>
        <translation>La grabación a la que pertenecen las etiquetas.</translation>
    </message>
    <message>
        <source>Everything in these recordings is labelled. DCASE and TUT tables imply it.</source>
        <translation>En estas grabaciones todo está etiquetado. Las tablas DCASE y TUT lo implican.</translation>
    </message>
    <message>
        <source>Like --checked, but only from this time on.</source>
        <translation>Como --checked, pero solo a partir de este momento.</translation>
    </message>
    <message>
        <source>Like --checked, but only up to this time.</source>
        <translation>Como --checked, pero solo hasta este momento.</translation>
    </message>
    <message>
        <source>Mark nothing as checked, whatever the format.</source>
        <translation>No marca nada como verificado, sea cual sea el formato.</translation>
    </message>
    <message>
        <source>Import the class OLD as NEW, or skip it if NEW is empty. Can be repeated.</source>
        <translation>Importa la clase OLD como NEW, o la omite si NEW está vacío. Puede repetirse.</translation>
    </message>
    <message>
        <source>Import a detector&apos;s output as labels, not as proposals for review.</source>
        <translation>Importa la salida de un detector como etiquetas, no como propuestas para revisar.</translation>
    </message>
    <message>
        <source>Pass over the labels of recordings that are not in the project.</source>
        <translation>Omite las etiquetas de las grabaciones que no están en el proyecto.</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing.</source>
        <translation>Indica qué se importaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Prepare the review queue and the search for similar sounds.
It goes by the project&apos;s model, or by the spectrum if there is none. The window does this as needed.</source>
        <translation>Prepara la cola de revisión y la búsqueda de sonidos similares.
Se basa en el modelo del proyecto o, si no lo hay, en el espectro. La ventana lo hace cuando es necesario.</translation>
    </message>
    <message>
        <source>Describe a project, a model or a recording.</source>
        <translation>Describe un proyecto, un modelo o una grabación.</translation>
    </message>
    <message>
        <source>%1 min: F1 %2</source>
        <translation>%1 min: F1 %2</translation>
    </message>
    <message>
        <source>Trainings on each share. The default is 2.</source>
        <translation>Entrenamientos con cada porción. Por defecto, 2.</translation>
    </message>
    <message>
        <source>Tell whether more labelling still helps.
It trains briefly on growing shares of the labels, scores on validation, and does not change the project.</source>
        <translation>Indica si todavía ayuda etiquetar más.
Entrena brevemente con porciones crecientes de las etiquetas, evalúa en validación y no cambia el proyecto.</translation>
    </message>
    <message>
        <source>--split and --recording exclude each other</source>
        <translation>--split y --recording son incompatibles</translation>
    </message>
    <message>
        <source>Only this recording. May be repeated.</source>
        <translation>Solo esta grabación. Puede repetirse.</translation>
    </message>
    <message>
        <source>Instead, prepare the exact scores that an analysis of this split needs.</source>
        <translation>En su lugar, prepara las puntuaciones exactas que necesita un análisis de esta partición.</translation>
    </message>
    <message>
        <source>Prepare the predictions that the window shows.
The window does this as needed; running it first saves the wait.</source>
        <translation>Prepara las predicciones que muestra la ventana.
La ventana lo hace cuando es necesario; ejecutarlo antes ahorra la espera.</translation>
    </message>
    <message>
        <source>Train a model on synthetic scenes, for train --init.
SOURCES has a folder for each class, or is a project, whose training events are then used.</source>
        <translation>Entrena un modelo con escenas sintéticas, para train --init.
SOURCES tiene una carpeta por clase, o es un proyecto, del que se usan los eventos de entrenamiento.</translation>
    </message>
    <message>
        <source>--best-and-worst ranks the classes in one split, not in all</source>
        <translation>--best-and-worst ordena las clases en una partición, no en todas</translation>
    </message>
    <message>
        <source>Where to write the safetensors file.</source>
        <translation>Dónde escribir el archivo safetensors.</translation>
    </message>
    <message>
        <source>train, validation (the default), test or all.</source>
        <translation>train, validation (por defecto), test o all.</translation>
    </message>
    <message>
        <source>The same seed draws the same frames. The default is 0.</source>
        <translation>La misma semilla elige las mismas tramas. Por defecto, 0.</translation>
    </message>
    <message>
        <source>The outputs of every recurrent layer.</source>
        <translation>Las salidas de todas las capas recurrentes.</translation>
    </message>
    <message>
        <source>Draw frames from the five best and five worst classes by AUC.</source>
        <translation>Toma tramas de las cinco mejores y las cinco peores clases según el AUC.</translation>
    </message>
    <message>
        <source>In place of frames: gradients and cell states along time, and the stem&apos;s filters.</source>
        <translation>En lugar de tramas: gradientes y estados de celda a lo largo del tiempo, y los filtros del bloque de entrada.</translation>
    </message>
    <message>
        <source>Write what goes on inside a model.
That is the forward and backward outputs of a recurrent layer, for a balanced sample of labelled frames.</source>
        <translation>Escribe lo que ocurre dentro de un modelo.
Es decir, las salidas hacia delante y hacia atrás de una capa recurrente, para una muestra equilibrada de tramas etiquetadas.</translation>
    </message>
    <message>
        <source>only a model can doubt labels, so --doubts needs one</source>
        <translation>solo un modelo puede dudar de las etiquetas, así que --doubts necesita uno</translation>
    </message>
    <message>
        <source>No unchecked audio is left outside the validation and test splits.</source>
        <translation>No queda audio sin verificar fuera de las particiones de validación y de prueba.</translation>
    </message>
    <message>
        <source>How many to list. The default is 20.</source>
        <translation>Cuántos mostrar. Por defecto, 20.</translation>
    </message>
    <message>
        <source>Instead, list the labels with which the model strongly disagrees.</source>
        <translation>En su lugar, muestra las etiquetas con las que el modelo discrepa mucho.</translation>
    </message>
    <message>
        <source>List the unchecked passages that will teach a model most.
Without a model they are the ones with the most varied sounds.</source>
        <translation>Muestra los pasajes sin verificar que más enseñarán a un modelo.
Sin modelo, son los que tienen los sonidos más variados.</translation>
    </message>
    <message>
        <source>START and END must be rising seconds within its %1 s, not “%2” and “%3”</source>
        <translation>START y END deben ser segundos crecientes dentro de sus %1 s, no «%2» y «%3»</translation>
    </message>
    <message>
        <source>--band takes LOW:HIGH in hertz, not “%1”</source>
        <translation>--band admite LOW:HIGH en hercios, no «%1»</translation>
    </message>
    <message>
        <source>A model hears all frequencies, so --band counts only with --no-model.</source>
        <translation>Un modelo oye todas las frecuencias, así que --band solo cuenta con --no-model.</translation>
    </message>
    <message>
        <source>How many matches to list. The default is 20.</source>
        <translation>Cuántas coincidencias mostrar. Por defecto, 20.</translation>
    </message>
    <message>
        <source>Compare only these frequencies, in hertz.</source>
        <translation>Compara solo estas frecuencias, en hercios.</translation>
    </message>
    <message>
        <source>The class that the matches get in the table. The default is similar.</source>
        <translation>La clase que reciben las coincidencias en la tabla. Por defecto, similar.</translation>
    </message>
    <message>
        <source>Find the sounds that are most like an example.
START and END are in seconds. A match&apos;s score is its similarity, which is at most 1.</source>
        <translation>Busca los sonidos más parecidos a un ejemplo.
START y END van en segundos. La puntuación de una coincidencia es su similitud, como máximo 1.</translation>
    </message>
    <message>
        <source>--budgets takes percentages above 0 and up to 100, with commas between, not “%1”</source>
        <translation>--budgets admite porcentajes mayores que 0 y hasta 100, separados por comas, no «%1»</translation>
    </message>
    <message>
        <source>Simulated review</source>
        <translation>Revisión simulada</translation>
    </message>
    <message>
        <source>The simulation was stopped. The same command goes on with it.</source>
        <translation>Se detuvo la simulación. El mismo comando la continúa.</translation>
    </message>
    <message>
        <source>The folder for the table, the plot, and each round&apos;s result and model.</source>
        <translation>La carpeta para la tabla, el gráfico y el resultado y el modelo de cada ronda.</translation>
    </message>
    <message>
        <source>Percentages of the labelled training time. The default is 5,10,20,40.</source>
        <translation>Porcentajes del tiempo de entrenamiento etiquetado. Por defecto, 5,10,20,40.</translation>
    </message>
    <message>
        <source>How often to run the loop. The default is %1.</source>
        <translation>Cuántas veces ejecutar el ciclo. Por defecto, %1.</translation>
    </message>
    <message>
        <source>queue, random or both (the default).</source>
        <translation>queue, random o both (por defecto).</translation>
    </message>
    <message>
        <source>Start from these settings, as train does.</source>
        <translation>Parte de estos ajustes, como hace train.</translation>
    </message>
    <message>
        <source>Run the review loop with existing labels as the answers.
It plots F1 against minutes reviewed, and does not change the project. Rounds that FOLDER already has are used again.</source>
        <translation>Ejecuta el ciclo de revisión con las etiquetas existentes como respuestas.
Representa el F1 frente a los minutos revisados y no cambia el proyecto. Se reutilizan las rondas que ya haya en FOLDER.</translation>
    </message>
    <message>
        <source>--snr takes %1, not “%2”</source>
        <translation>--snr admite %1, no «%2»</translation>
    </message>
    <message>
        <source>Scenes: %1. Classes: %2. Labels: %3</source>
        <translation>Escenas: %1. Clases: %2. Etiquetas: %3</translation>
    </message>
    <message>
        <source>Mix sounds into scenes with exact labels.
SOURCES is a folder with a folder for each class, or a project, of which the training events are used.</source>
        <translation>Mezcla sonidos en escenas con etiquetas exactas.
SOURCES es una carpeta con una carpeta por clase, o un proyecto, del que se usan los eventos de entrenamiento.</translation>
    </message>
    <message>
        <source>Where to write the scenes and their labels.</source>
        <translation>Dónde escribir las escenas y sus etiquetas.</translation>
    </message>
    <message>
        <source>How many scenes. The default is %1.</source>
        <translation>Cuántas escenas. Por defecto, %1.</translation>
    </message>
    <message>
        <source>The length of each. The default is %1.</source>
        <translation>La duración de cada una. Por defecto, %1.</translation>
    </message>
    <message>
        <source>A folder or file of sound to put under the scenes.</source>
        <translation>Una carpeta o un archivo de sonido para el fondo de las escenas.</translation>
    </message>
    <message>
        <source>Each event&apos;s dB over the background, by default %1:%2. Without any background, it adds noise.</source>
        <translation>Los dB de cada evento sobre el fondo; por defecto, %1:%2. Si no hay fondo, añade ruido.</translation>
    </message>
    <message>
        <source>The default is 44100.</source>
        <translation>Por defecto, 44100.</translation>
    </message>
    <message>
        <source>The same seed gives the same scenes. The default is 0.</source>
        <translation>La misma semilla da las mismas escenas. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Events, their seconds, seconds known to be free of them, and tagged recordings:</source>
        <translation>Eventos, sus segundos, segundos en que consta que no los hay y grabaciones rotuladas:</translation>
    </message>
    <message>
        <source> (not learned)</source>
        <translation> (no se aprende)</translation>
    </message>
    <message>
        <source>Stage: %1, at most %2 steps.</source>
        <translation>Etapa: %1, %2 pasos como máximo.</translation>
    </message>
    <message>
        <source>On %1 the run takes up to about %2 min.</source>
        <translation>En %1, la ejecución tarda hasta unos %2 min.</translation>
    </message>
    <message>
        <source>--preset and --settings cannot be given together</source>
        <translation>--preset y --settings no pueden usarse juntos</translation>
    </message>
    <message>
        <source>--dry-run and --resume cannot be given together</source>
        <translation>--dry-run y --resume no pueden usarse juntos</translation>
    </message>
    <message>
        <source>--sources, --backgrounds and --snr describe scenes, so they need --pretrain</source>
        <translation>--sources, --backgrounds y --snr describen escenas, así que necesitan --pretrain</translation>
    </message>
    <message>
        <source>Start from these settings: %1.</source>
        <translation>Parte de estos ajustes: %1.</translation>
    </message>
    <message>
        <source>Also save the best model of each earlier stage, as NAME.stageN.safetensors.</source>
        <translation>Guarda también el mejor modelo de cada etapa anterior, como NAME.stageN.safetensors.</translation>
    </message>
    <message>
        <source>Show the labelled time, the problems and the time needed, and change nothing.</source>
        <translation>Muestra el tiempo etiquetado, los problemas y el tiempo necesario, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Train a model on a project&apos;s labels.
It becomes the model whose predictions the window shows. Ctrl+C keeps the best model so far.</source>
        <translation>Entrena un modelo con las etiquetas de un proyecto.
Pasa a ser el modelo cuyas predicciones muestra la ventana. Ctrl+C conserva el mejor modelo hasta el momento.</translation>
    </message>
    <message>
        <source>The active model is %1 again.</source>
        <translation>El modelo activo vuelve a ser %1.</translation>
    </message>
    <message>
        <source>New to the model: %1.</source>
        <translation>Nuevo para el modelo: %1.</translation>
    </message>
    <message>
        <source>Learned the labels of %1 s. The active model is now %2.</source>
        <translation>Se aprendieron las etiquetas de %1 s. El modelo activo es ahora %2.</translation>
    </message>
    <message>
        <source>Teach the active model the latest corrections, in seconds.
The result is a new file, which becomes the active model.</source>
        <translation>Enseña al modelo activo las últimas correcciones, en segundos.
El resultado es un archivo nuevo, que pasa a ser el modelo activo.</translation>
    </message>
    <message>
        <source>Learn this recording&apos;s corrections first, and prepare its predictions.</source>
        <translation>Aprende primero las correcciones de esta grabación y prepara sus predicciones.</translation>
    </message>
    <message>
        <source>Instead, go back to the model before the last update.</source>
        <translation>En su lugar, vuelve al modelo anterior a la última actualización.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>stage %1 of %2: %3</source>
        <translation>etapa %1 de %2: %3</translation>
    </message>
    <message>
        <source>step %1: validation loss %2, F1 %3</source>
        <translation>paso %1: pérdida de validación %2, F1 %3</translation>
    </message>
    <message>
        <source>Draws each NAME.json that Earmark wrote as NAME.png and NAME.pdf.</source>
        <translation>Dibuja cada NAME.json escrito por Earmark como NAME.png y NAME.pdf.</translation>
    </message>
    <message>
        <source>A figure&apos;s JSON file.</source>
        <translation>El archivo JSON de una figura.</translation>
    </message>
    <message>
        <source>Go by the spectrum, even if the project has a model.</source>
        <translation>Se basa en el espectro, aunque el proyecto tenga un modelo.</translation>
    </message>
    <message>
        <source>cannot be given together with --no-model</source>
        <translation>no puede usarse junto con --no-model</translation>
    </message>
    <message>
        <source>a recording was removed meanwhile; try again</source>
        <translation>se quitó una grabación mientras tanto; inténtelo de nuevo</translation>
    </message>
    <message>
        <source>Earmark finds overlapping sound events in recordings.

Usage: earmark [PROJECT | AUDIO...]    open the window
       earmark COMMAND ...

Commands:</source>
        <translation>Earmark encuentra eventos sonoros solapados en grabaciones.

Uso: earmark [PROJECT | AUDIO...]    abre la ventana
     earmark COMMAND ...

Comandos:</translation>
    </message>
    <message>
        <source>
earmark COMMAND --help describes a command.</source>
        <translation>
earmark COMMAND --help describe un comando.</translation>
    </message>
    <message>
        <source>auto, json (a line for each report) or none.</source>
        <translation>auto, json (una línea por aviso) o none.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>%1 See earmark %2 --help. A file name that starts with - needs -- before it.</source>
        <translation>%1 Consulte earmark %2 --help. Un nombre de archivo que empieza por - necesita -- delante.</translation>
    </message>
    <message>
        <source>Usage: earmark %1 %2

%3</source>
        <translation>Uso: earmark %1 %2

%3</translation>
    </message>
    <message>
        <source>no such file or command; see earmark --help</source>
        <translation>no existe ese archivo o comando; consulte earmark --help</translation>
    </message>
    <message>
        <source>there is no display for the window; earmark --help lists the commands</source>
        <translation>no hay pantalla para la ventana; earmark --help muestra los comandos</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>The recurrent layer: its number from 1, or last (the default).</source>
        <translation>La capa recurrente: su número, desde 1, o last (por defecto).</translation>
    </message>
    <message>
        <source>Draw frames only from this class. May be repeated.</source>
        <translation>Toma tramas solo de esta clase. Puede repetirse.</translation>
    </message>
    <message>
        <source>Also draw frames that are checked and have no event.</source>
        <translation>Toma también tramas verificadas que no tienen ningún evento.</translation>
    </message>
    <message>
        <source>For a frame with several classes: skip (the default), or count it for the rarest.</source>
        <translation>Para una trama con varias clases: skip (omitirla, por defecto) o rarest (contarla para la más rara).</translation>
    </message>
    <message>
        <source>How many frames to draw, up to %1. The default is %2.</source>
        <translation>Cuántas tramas tomar, hasta %1. Por defecto, %2.</translation>
    </message>
    <message>
        <source>has no class “%1”</source>
        <translation>no tiene la clase «%1»</translation>
    </message>
    <message>
        <source>For the 2-D t-SNE: forward, backward or joined (the default).</source>
        <translation>Para el t-SNE en 2D: forward, backward o joined (por defecto).</translation>
    </message>
    <message>
        <source>Of the t-SNE. The default is %1.</source>
        <translation>Del t-SNE. Por defecto, %1.</translation>
    </message>
    <message>
        <source>to compare annotators, give --author twice, or --other-labels and at most one --author</source>
        <translation>para comparar anotadores, indique --author dos veces, o bien --other-labels y como máximo un --author</translation>
    </message>
    <message>
        <source>For confidence intervals; 0 for none. The default is %1.</source>
        <translation>Para los intervalos de confianza; 0 para ninguno. Por defecto, %1.</translation>
    </message>
    <message>
        <source>A second model to score beside the first.</source>
        <translation>Un segundo modelo que evaluar junto al primero.</translation>
    </message>
    <message>
        <source>Give two, to score the second author&apos;s events against the first&apos;s.</source>
        <translation>Indique dos para evaluar los eventos del segundo autor frente a los del primero.</translation>
    </message>
    <message>
        <source>Another project or label file to score against this project&apos;s labels.</source>
        <translation>Otro proyecto o archivo de etiquetas que evaluar frente a las etiquetas de este proyecto.</translation>
    </message>
    <message>
        <source>An annotator without checked time has looked at all of each recording that they labelled.</source>
        <translation>Un anotador sin tiempo verificado ha examinado entera cada grabación que etiquetó.</translation>
    </message>
    <message>
        <source>has other settings than those given; --resume can change only --device and --full-precision</source>
        <translation>tiene ajustes distintos de los indicados; --resume solo puede cambiar --device y --full-precision</translation>
    </message>
    <message>
        <source>The model file to write (NAME.safetensors).</source>
        <translation>El archivo de modelo que se escribe (NAME.safetensors).</translation>
    </message>
    <message>
        <source>Start from a settings file, such as the one that each run leaves.</source>
        <translation>Parte de un archivo de ajustes, como el que deja cada ejecución.</translation>
    </message>
    <message>
        <source>Go on with the run to this model, which was stopped or has crashed.</source>
        <translation>Continúa la ejecución de este modelo, que se detuvo o falló.</translation>
    </message>
    <message>
        <source>The run was stopped, and can be resumed.</source>
        <translation>La ejecución se detuvo y puede reanudarse.</translation>
    </message>
    <message>
        <source>The run was stopped before its first step.</source>
        <translation>La ejecución se detuvo antes del primer paso.</translation>
    </message>
    <message>
        <source>Saved the model of step %1 as %2.</source>
        <translation>Se guardó el modelo del paso %1 como %2.</translation>
    </message>
    <message>
        <source>Its validation F1 over 50 ms segments is %1.</source>
        <translation>Su F1 de validación en segmentos de 50 ms es %1.</translation>
    </message>
    <message>
        <source>Its validation F1 for tags is %1.</source>
        <translation>Su F1 de validación para rótulos es %1.</translation>
    </message>
    <message>
        <source>no audio files were found there</source>
        <translation>no se encontraron archivos de audio ahí</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, outside the limits of %2 to %3 Hz</source>
        <translation>tiene una frecuencia de muestreo de %1 Hz, fuera de los límites de %2 a %3 Hz</translation>
    </message>
    <message>
        <source>has %1 channels, outside the limits of 1 to %2</source>
        <translation>tiene %1 canales, fuera de los límites de 1 a %2</translation>
    </message>
    <message>
        <source>is too damaged to give any audio</source>
        <translation>está demasiado dañado para obtener audio</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>tiene cabecera, pero no audio</translation>
    </message>
    <message>
        <source>has damaged or missing parts</source>
        <translation>tiene partes dañadas o que faltan</translation>
    </message>
    <message>
        <source>is cut off or damaged: it holds %1 s of the %2 s that its header announces</source>
        <translation>está truncado o dañado: contiene %1 s de los %2 s que anuncia su cabecera</translation>
    </message>
    <message>
        <source>is a pipe or a device, not a file</source>
        <translation>es una tubería o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>is not audio, or not in a format that Earmark reads</source>
        <translation>no es audio, o no está en un formato que Earmark lea</translation>
    </message>
    <message>
        <source>has a damaged or incomplete header</source>
        <translation>tiene una cabecera dañada o incompleta</translation>
    </message>
    <message>
        <source>has no audio track</source>
        <translation>no tiene pista de audio</translation>
    </message>
    <message>
        <source>is cut off: it holds %1% of the audio that its header announces</source>
        <translation>está truncado: contiene el %1% del audio que anuncia su cabecera</translation>
    </message>
    <message>
        <source>has an unfinished header, so its audio is read to the end of the file</source>
        <translation>tiene una cabecera sin terminar, así que su audio se lee hasta el final del archivo</translation>
    </message>
    <message>
        <source>has audio in an encoding that Earmark does not read</source>
        <translation>tiene audio en una codificación que Earmark no lee</translation>
    </message>
    <message>
        <source>became shorter while it was open</source>
        <translation>se acortó mientras estaba abierto</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz</source>
        <translation>No se puede remuestrear de %1 Hz a %2 Hz</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>no tiene canal %1</translation>
    </message>
    <message>
        <source>its decoded audio cannot be kept in %1 (%2)</source>
        <translation>su audio decodificado no se puede guardar en %1 (%2)</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>would be larger than the 4 GiB that a WAV file can hold</source>
        <translation>superaría los 4 GiB que admite un archivo WAV</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
    <message>
        <source>Point %1 has the value %2, so distances to it cannot be measured</source>
        <translation>El punto %1 tiene el valor %2, así que no se pueden medir distancias hasta él</translation>
    </message>
    <message>
        <source>A t-SNE has 1 or 2 dimensions, not %1</source>
        <translation>Un t-SNE tiene 1 o 2 dimensiones, no %1</translation>
    </message>
    <message>
        <source>The perplexity must be at least 1, not %1</source>
        <translation>La perplejidad debe ser al menos 1, no %1</translation>
    </message>
    <message>
        <source>A t-SNE needs at least %1 points, not %2</source>
        <translation>Un t-SNE necesita al menos %1 puntos, no %2</translation>
    </message>
    <message>
        <source>follows the label, where only a score from 0 to 1 can be</source>
        <translation>sigue a la etiqueta, donde solo puede ir una puntuación de 0 a 1</translation>
    </message>
    <message>
        <source>is not a band: a low and then a high frequency</source>
        <translation>no es una banda: una frecuencia baja y luego una alta</translation>
    </message>
    <message>
        <source>is a band that does not follow a label</source>
        <translation>es una banda que no sigue a una etiqueta</translation>
    </message>
    <message>
        <source>lacks a column headed %1, or the like</source>
        <translation>carece de una columna titulada %1 o similar</translation>
    </message>
    <message>
        <source>is not in seconds; convert the times to seconds</source>
        <translation>no está en segundos; convierta los tiempos a segundos</translation>
    </message>
    <message>
        <source>The labels name no recording, so the filename column is empty.</source>
        <translation>Las etiquetas no nombran ninguna grabación, así que la columna filename está vacía.</translation>
    </message>
    <message>
        <source>lacks a file name</source>
        <translation>carece de nombre de archivo</translation>
    </message>
    <message>
        <source>Events without a class were left out.</source>
        <translation>Se omitieron los eventos sin clase.</translation>
    </message>
    <message>
        <source>Events became tags of their recordings, because the dcase-weak format has no times.</source>
        <translation>Los eventos pasaron a ser rótulos de sus grabaciones, porque el formato dcase-weak no tiene tiempos.</translation>
    </message>
    <message>
        <source>Commas in class names became semicolons, because commas separate the tags.</source>
        <translation>Las comas de los nombres de clase se cambiaron por punto y coma, porque las comas separan los rótulos.</translation>
    </message>
    <message>
        <source>the dcase-weak format needs the name of the recording</source>
        <translation>el formato dcase-weak necesita el nombre de la grabación</translation>
    </message>
    <message>
        <source>is not the time unit milliseconds</source>
        <translation>no es la unidad de tiempo milliseconds</translation>
    </message>
    <message>
        <source>annotations that are not aligned in time</source>
        <translation>anotaciones no alineadas en el tiempo</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>is not a time slot of this file</source>
        <translation>no es una marca de tiempo de este archivo</translation>
    </message>
    <message>
        <source>reference annotations, kept as notes of their events</source>
        <translation>anotaciones de referencia, conservadas como notas de sus eventos</translation>
    </message>
    <message>
        <source>reference annotations that lead to no event</source>
        <translation>anotaciones de referencia que no llevan a ningún evento</translation>
    </message>
    <message>
        <source>Times were rounded to whole milliseconds.</source>
        <translation>Los tiempos se redondearon a milisegundos enteros.</translation>
    </message>
    <message>
        <source>Points became events of 1 ms, because the elan format has none.</source>
        <translation>Los puntos pasaron a ser eventos de 1 ms, porque el formato elan no los admite.</translation>
    </message>
    <message>
        <source>backgrounds of a Scaper soundscape</source>
        <translation>fondos de un paisaje sonoro de Scaper</translation>
    </message>
    <message>
        <source>observations whose value is a measurement, not a class</source>
        <translation>observaciones cuyo valor es una medida, no una clase</translation>
    </message>
    <message>
        <source>&quot;annotations&quot; is missing or not a list</source>
        <translation>&quot;annotations&quot; falta o no es una lista</translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation>anotación %1</translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing or not a list</source>
        <translation>&quot;data&quot; falta o no es una lista</translation>
    </message>
    <message>
        <source>observations of a dense curve</source>
        <translation>observaciones de una curva densa</translation>
    </message>
    <message>
        <source>%1, observation %2</source>
        <translation>%1, observación %2</translation>
    </message>
    <message>
        <source>results that are not about the audio</source>
        <translation>resultados que no se refieren al audio</translation>
    </message>
    <message>
        <source>further results of a region; their text is its note</source>
        <translation>resultados adicionales de una región; su texto es la nota de esta</translation>
    </message>
    <message>
        <source>&quot;result&quot; is missing or not a list</source>
        <translation>&quot;result&quot; falta o no es una lista</translation>
    </message>
    <message>
        <source>results that are neither a region nor a choice</source>
        <translation>resultados que no son ni una región ni una opción</translation>
    </message>
    <message>
        <source>%1, region %2</source>
        <translation>%1, región %2</translation>
    </message>
    <message>
        <source>results in drafts</source>
        <translation>resultados en borradores</translation>
    </message>
    <message>
        <source>results in predictions</source>
        <translation>resultados en predicciones</translation>
    </message>
    <message>
        <source>results in skipped annotations</source>
        <translation>resultados en anotaciones omitidas</translation>
    </message>
    <message>
        <source>this task or one before it names no audio in its &quot;data&quot;</source>
        <translation>esta tarea o una anterior no nombra ningún audio en su &quot;data&quot;</translation>
    </message>
    <message>
        <source>tasks that have not been done</source>
        <translation>tareas sin realizar</translation>
    </message>
    <message>
        <source>this is Label Studio&apos;s JSON-MIN; export it as JSON</source>
        <translation>este es el JSON-MIN de Label Studio; expórtelo como JSON</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>tarea %1</translation>
    </message>
    <message>
        <source>The labels name no recording, so the task has no audio.</source>
        <translation>Las etiquetas no nombran ninguna grabación, así que la tarea no tiene audio.</translation>
    </message>
    <message>
        <source>rows in which BirdNET says that it found nothing</source>
        <translation>filas en las que BirdNET indica que no encontró nada</translation>
    </message>
    <message>
        <source>or a row above it lacks a file name, where others have one</source>
        <translation>o una fila anterior carece de nombre de archivo, mientras que otras lo tienen</translation>
    </message>
    <message>
        <source>is a further file, whose times need the column File Offset (s); add that measurement in Raven</source>
        <translation>es un archivo adicional, cuyos tiempos necesitan la columna File Offset (s); añada esa medida en Raven</translation>
    </message>
    <message>
        <source>repeats of a selection in another view</source>
        <translation>repeticiones de una selección en otra vista</translation>
    </message>
    <message>
        <source>Events without a band became boxes from 0 Hz to half the sample rate.</source>
        <translation>Los eventos sin banda pasaron a ser recuadros desde 0 Hz hasta la mitad de la frecuencia de muestreo.</translation>
    </message>
    <message>
        <source>Recordings without events have no row, but Begin Time counts their length.</source>
        <translation>Las grabaciones sin eventos no tienen fila, pero Begin Time cuenta su duración.</translation>
    </message>
    <message>
        <source>Events of all channels were put on channel 1.</source>
        <translation>Los eventos de todos los canales se pusieron en el canal 1.</translation>
    </message>
    <message>
        <source>rows of a dense layer, which has no events</source>
        <translation>filas de una capa densa, que no tiene eventos</translation>
    </message>
    <message>
        <source>is not a sample rate</source>
        <translation>no es una frecuencia de muestreo</translation>
    </message>
    <message>
        <source>this point belongs to no model, so its sample rate is unknown</source>
        <translation>este punto no pertenece a ningún modelo, así que se desconoce su frecuencia de muestreo</translation>
    </message>
    <message>
        <source>Times were rounded to whole samples.</source>
        <translation>Los tiempos se redondearon a muestras enteras.</translation>
    </message>
    <message>
        <source>is not the text in quotes that belongs here</source>
        <translation>no es el texto entre comillas que corresponde aquí</translation>
    </message>
    <message>
        <source>has a quote that does not close</source>
        <translation>tiene comillas sin cerrar</translation>
    </message>
    <message>
        <source>is not the number that belongs here</source>
        <translation>no es el número que corresponde aquí</translation>
    </message>
    <message>
        <source>the file ends before all that its sizes announce; was it cut off?</source>
        <translation>el archivo termina antes de lo que anuncian sus tamaños; ¿está truncado?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither IntervalTier nor TextTier</source>
        <translation>«%1» no es IntervalTier ni TextTier</translation>
    </message>
    <message>
        <source>blank intervals, which are the gaps between events</source>
        <translation>intervalos en blanco, que son los huecos entre eventos</translation>
    </message>
    <message>
        <source>this Praat file holds a %1, not a TextGrid</source>
        <translation>este archivo de Praat contiene un %1, no un TextGrid</translation>
    </message>
    <message>
        <source>follows the last tier; a size above it is too small</source>
        <translation>sigue al último nivel; algún tamaño anterior es demasiado pequeño</translation>
    </message>
    <message>
        <source>Events without a class got the text &quot;%1&quot;, because a blank interval is a gap.</source>
        <translation>Los eventos sin clase recibieron el texto «%1», porque un intervalo en blanco es un hueco.</translation>
    </message>
    <message>
        <source>The file names have no extension, so the table will not be recognised as tut when it is read; dcase has no such limit.</source>
        <translation>Los nombres de archivo no tienen extensión, así que al leer la tabla no se reconocerá como tut; dcase no tiene esa limitación.</translation>
    </message>
    <message>
        <source>there is no label format &quot;%1&quot;; the formats are %2</source>
        <translation>no existe el formato de etiquetas «%1»; los formatos son %2</translation>
    </message>
    <message>
        <source>line %1 holds a NUL or bytes that are not UTF-8; a label file is UTF-8 text, in one of the formats %2</source>
        <translation>la línea %1 contiene un NUL o bytes que no son UTF-8; un archivo de etiquetas es texto UTF-8, en uno de los formatos %2</translation>
    </message>
    <message>
        <source>does not begin a label file in a format that can be read (%1)</source>
        <translation>no es el comienzo de un archivo de etiquetas en un formato legible (%1)</translation>
    </message>
    <message>
        <source>Recordings with only tags were left out, as they would look empty: %1.</source>
        <translation>Se omitieron las grabaciones que solo tienen rótulos, pues parecerían vacías: %1.</translation>
    </message>
    <message>
        <source>Files replaced: %1. Their old content is kept, as in %2.</source>
        <translation>Archivos reemplazados: %1. Su contenido anterior se conserva, por ejemplo en %2.</translation>
    </message>
    <message>
        <source>a file in the %1 format holds only one recording</source>
        <translation>un archivo en formato %1 contiene una sola grabación</translation>
    </message>
    <message>
        <source>Frequency bands were left out, because the %1 format has none.</source>
        <translation>Se omitieron las bandas de frecuencia, porque el formato %1 no las admite.</translation>
    </message>
    <message>
        <source>Notes were left out, because the %1 format has none.</source>
        <translation>Se omitieron las notas, porque el formato %1 no las admite.</translation>
    </message>
    <message>
        <source>Channels were left out, because the %1 format has none.</source>
        <translation>Se omitieron los canales, porque el formato %1 no los admite.</translation>
    </message>
    <message>
        <source>Scores were left out, because the %1 format has none.</source>
        <translation>Se omitieron las puntuaciones, porque el formato %1 no las admite.</translation>
    </message>
    <message>
        <source>Tags of whole recordings were left out, because the %1 format has none.</source>
        <translation>Se omitieron los rótulos de grabaciones enteras, porque el formato %1 no los admite.</translation>
    </message>
    <message>
        <source>The length of the audio is unknown, so it was assumed to end with its last event.</source>
        <translation>Se desconoce la duración del audio, así que se supuso que termina con su último evento.</translation>
    </message>
    <message>
        <source>The sample rate is unknown, so %1 Hz was assumed.</source>
        <translation>Se desconoce la frecuencia de muestreo, así que se supuso de %1 Hz.</translation>
    </message>
    <message>
        <source>is a file, but this format needs a folder, for a file per recording</source>
        <translation>es un archivo, pero este formato necesita una carpeta, con un archivo por grabación</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>no se puede crear como carpeta</translation>
    </message>
    <message>
        <source>is below the low frequency, %1</source>
        <translation>es menor que la frecuencia inferior, %1</translation>
    </message>
    <message>
        <source>a table of durations starts with the headings filename and duration</source>
        <translation>una tabla de duraciones empieza con los encabezados filename y duration</translation>
    </message>
    <message>
        <source>cannot be a duration</source>
        <translation>no puede ser una duración</translation>
    </message>
    <message>
        <source>has another duration further up</source>
        <translation>tiene otra duración más arriba</translation>
    </message>
    <message>
        <source>rows with a class but no times</source>
        <translation>filas con clase pero sin tiempos</translation>
    </message>
    <message>
        <source>titles and repeated headers</source>
        <translation>títulos y encabezados repetidos</translation>
    </message>
    <message>
        <source>has a quote that does not close at the end of its field, on the same line</source>
        <translation>tiene comillas que no se cierran al final de su campo, en la misma línea</translation>
    </message>
    <message>
        <source>has %1 fields, not %2; put quotes around a value that holds the separator</source>
        <translation>tiene %1 campos, no %2; ponga entre comillas los valores que contengan el separador</translation>
    </message>
    <message>
        <source>is neither an event nor a file name with an extension; correct or remove it, or put it in quotes if it does name a file</source>
        <translation>no es un evento ni un nombre de archivo con extensión; corríjalo o quítelo, o póngalo entre comillas si de verdad nombra un archivo</translation>
    </message>
    <message>
        <source>rows that only name a recording</source>
        <translation>filas que solo nombran una grabación</translation>
    </message>
    <message>
        <source>a table of several recordings needs a name for each</source>
        <translation>una tabla de varias grabaciones necesita un nombre para cada una</translation>
    </message>
    <message>
        <source>heads more than one column</source>
        <translation>encabeza más de una columna</translation>
    </message>
    <message>
        <source>line %1: the JSON is faulty (%2)</source>
        <translation>línea %1: el JSON es incorrecto (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or not a number</source>
        <translation>&quot;%1&quot; falta o no es un número</translation>
    </message>
    <message>
        <source>Tabs, line breaks and other control characters in names and notes became spaces, and spaces around them were left out.</source>
        <translation>Las tabulaciones, los saltos de línea y otros caracteres de control de nombres y notas se cambiaron por espacios, y se omitieron los espacios de alrededor.</translation>
    </message>
    <message>
        <source>Classes and notes that a spreadsheet would run as a formula got a &apos; in front. Earmark removes it when reading; other programs do not.</source>
        <translation>Se antepuso &apos; a las clases y notas que una hoja de cálculo ejecutaría como fórmula. Earmark lo quita al leer; otros programas, no.</translation>
    </message>
    <message>
        <source>File names that a spreadsheet would run as a formula got ./ in front.</source>
        <translation>Se antepuso ./ a los nombres de archivo que una hoja de cálculo ejecutaría como fórmula.</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>no es un número</translation>
    </message>
    <message>
        <source>is a negative time</source>
        <translation>es un tiempo negativo</translation>
    </message>
    <message>
        <source>is past the limit of %1 seconds; is it in another unit?</source>
        <translation>supera el límite de %1 segundos; ¿está en otra unidad?</translation>
    </message>
    <message>
        <source>%1 s %2</source>
        <translation>%1 s %2</translation>
    </message>
    <message>
        <source>the event ends at %1 s, before its start at %2 s</source>
        <translation>el evento termina a los %1 s, antes de su inicio a los %2 s</translation>
    </message>
    <message>
        <source>lacks a number in column %1</source>
        <translation>carece de un número en la columna %1</translation>
    </message>
    <message>
        <source>in column %1 is not a number such as 12.5</source>
        <translation>en la columna %1 no es un número como 12.5</translation>
    </message>
    <message>
        <source>ends the event before its start at %1</source>
        <translation>termina el evento antes de su inicio en %1</translation>
    </message>
    <message>
        <source>could be in thousands, because the file has both points and commas in its numbers; use one decimal mark and no thousands separator</source>
        <translation>podría estar en miles, porque los números del archivo tienen tanto puntos como comas; use un solo signo decimal y ningún separador de miles</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; %3</source>
        <translation>línea %1: «%2» %3</translation>
    </message>
    <message>
        <source>the XML is faulty (%1)</source>
        <translation>el XML es incorrecto (%1)</translation>
    </message>
    <message>
        <source>in the attribute %1 is not a number</source>
        <translation>en el atributo %1 no es un número</translation>
    </message>
    <message>
        <source>lacks the attribute %1</source>
        <translation>carece del atributo %1</translation>
    </message>
    <message>
        <source>A tier cannot hold overlap, so classes that overlap themselves got several.</source>
        <translation>Un nivel no admite solapamientos, así que las clases que se solapan consigo mismas recibieron varios.</translation>
    </message>
    <message>
        <source>the segment length must be at least a microsecond, not %1 s</source>
        <translation>la duración del segmento debe ser de al menos un microsegundo, no %1 s</translation>
    </message>
    <message>
        <source>Computing PSDS</source>
        <translation>Calculando el PSDS</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; fits both &quot;%2&quot; and &quot;%3&quot;; give the folders and extensions in both tables</source>
        <translation>el nombre «%1» coincide tanto con «%2» como con «%3»; indique las carpetas y extensiones en ambas tablas</translation>
    </message>
    <message>
        <source>the reference lists no file</source>
        <translation>la referencia no incluye ningún archivo</translation>
    </message>
    <message>
        <source>one table names no recording and the other has several, so they cannot be paired</source>
        <translation>una tabla no nombra ninguna grabación y la otra tiene varias, así que no se pueden emparejar</translation>
    </message>
    <message>
        <source>no file of the estimate (such as &quot;%1&quot;) is in the reference (such as &quot;%2&quot;)</source>
        <translation>ningún archivo de la estimación (como «%1») está en la referencia (como «%2»)</translation>
    </message>
    <message>
        <source>Files of the reference that the estimate lacks count as nothing found: %1, such as &quot;%2&quot;.</source>
        <translation>Los archivos de la referencia que faltan en la estimación cuentan como sin detecciones: %1, como «%2».</translation>
    </message>
    <message>
        <source>Files of the estimate that the reference lacks are left out: %1, such as &quot;%2&quot;.</source>
        <translation>Se omiten los archivos de la estimación que faltan en la referencia: %1, como «%2».</translation>
    </message>
    <message>
        <source>Events without a class are left out: %1 in the reference and %2 in the estimate.</source>
        <translation>Se omiten los eventos sin clase: %1 en la referencia y %2 en la estimación.</translation>
    </message>
    <message>
        <source>The tables share no class: the reference has names such as &quot;%1&quot;, the estimate &quot;%2&quot;.</source>
        <translation>Las tablas no comparten ninguna clase: la referencia tiene nombres como «%1», y la estimación, «%2».</translation>
    </message>
    <message>
        <source>Files of the reference that have only tags count only for tagging: %1.</source>
        <translation>Los archivos de la referencia que solo tienen rótulos cuentan solo para el rotulado: %1.</translation>
    </message>
    <message>
        <source>is a safetensors file, but not an Earmark model</source>
        <translation>es un archivo safetensors, pero no un modelo de Earmark</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (model format %1; this version reads %2)</source>
        <translation>se guardó con un Earmark más reciente (formato de modelo %1; esta versión lee el %2)</translation>
    </message>
    <message>
        <source>the model&apos;s “%1” is missing or damaged</source>
        <translation>el dato «%1» del modelo falta o está dañado</translation>
    </message>
    <message>
        <source>holds a network that this version does not know: “%1”</source>
        <translation>contiene una red que esta versión no conoce: «%1»</translation>
    </message>
    <message>
        <source>the model&apos;s weights are damaged (their checksum is wrong)</source>
        <translation>los pesos del modelo están dañados (su suma de comprobación es incorrecta)</translation>
    </message>
    <message>
        <source>is a folder, where a model (NAME.safetensors) is expected</source>
        <translation>es una carpeta, y se esperaba un modelo (NAME.safetensors)</translation>
    </message>
    <message>
        <source>is not a model file (it is not in the safetensors format)</source>
        <translation>no es un archivo de modelo (no está en formato safetensors)</translation>
    </message>
    <message>
        <source>the model file is cut off</source>
        <translation>el archivo del modelo está truncado</translation>
    </message>
    <message>
        <source>the model&apos;s header is damaged (%1)</source>
        <translation>la cabecera del modelo está dañada (%1)</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged, or does not hold floats</source>
        <translation>el tensor «%1» está dañado o no contiene números de punto flotante</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujando</translation>
    </message>
    <message>
        <source>earmark-figures is missing or failed (%1)</source>
        <translation>earmark-figures falta o falló (%1)</translation>
    </message>
    <message>
        <source>%1.json was not drawn as PNG and PDF, because %2. That program can draw it on another machine.</source>
        <translation>%1.json no se dibujó como PNG y PDF, porque %2. Ese programa puede dibujarlo en otro equipo.</translation>
    </message>
    <message>
        <source>cannot be drawn in the temporary folder</source>
        <translation>no se puede dibujar en la carpeta temporal</translation>
    </message>
    <message>
        <source>has a panel whose kind is not one of %1</source>
        <translation>tiene un panel cuyo tipo no es ninguno de estos: %1</translation>
    </message>
    <message>
        <source>has a matrix whose rows differ in length</source>
        <translation>tiene una matriz con filas de distinta longitud</translation>
    </message>
    <message>
        <source>is not a figure, which is a JSON object with a list of panels</source>
        <translation>no es una figura, que es un objeto JSON con una lista de paneles</translation>
    </message>
    <message>
        <source>“%1” cannot name the files of a section</source>
        <translation>«%1» no puede dar nombre a los archivos de una sección</translation>
    </message>
    <message>
        <source>is not from an earlier report, and would be overwritten; move it or choose another folder</source>
        <translation>no procede de un informe anterior y se sobrescribiría; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>has been changed since the earlier report wrote it, and would be lost; move it or choose another folder</source>
        <translation>ha cambiado desde que lo escribió el informe anterior y se perdería; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>is a file, but a report needs a folder</source>
        <translation>es un archivo, pero un informe necesita una carpeta</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>no se puede escribir</translation>
    </message>
    <message>
        <source>is being written by another analysis</source>
        <translation>lo está escribiendo otro análisis</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. The CSV file has all.</source>
        <translation>Estas son las primeras %1 de %2 filas. El archivo CSV las tiene todas.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, inferior</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, superior</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Leyendo etiquetas</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>%1 Perplexity %2, seed %3.</source>
        <translation>%1 Perplejidad %2, semilla %3.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Forward outputs of layer %1</source>
        <translation>Salidas hacia delante de la capa %1</translation>
    </message>
    <message>
        <source>Backward outputs of layer %1</source>
        <translation>Salidas hacia atrás de la capa %1</translation>
    </message>
    <message>
        <source>Forward and backward outputs of layer %1</source>
        <translation>Salidas hacia delante y hacia atrás de la capa %1</translation>
    </message>
    <message>
        <source>t-SNE 1</source>
        <translation>t-SNE 1</translation>
    </message>
    <message>
        <source>t-SNE 2</source>
        <translation>t-SNE 2</translation>
    </message>
    <message>
        <source>t-SNE of a recurrent layer</source>
        <translation>t-SNE de una capa recurrente</translation>
    </message>
    <message>
        <source>A point is a frame. Near points are alike to the model; distances between clusters mean little. </source>
        <translation>Cada punto es una trama. Los puntos cercanos se parecen para el modelo; las distancias entre cúmulos significan poco. </translation>
    </message>
    <message>
        <source>Fewer than two classes have an AUC in this split, so there are no best and worst ones. A class needs frames in which it is present, and checked frames in which it is absent.</source>
        <translation>Menos de dos clases tienen AUC en esta partición, así que no hay mejores ni peores. Una clase necesita tramas en las que esté presente y tramas verificadas en las que esté ausente.</translation>
    </message>
    <message>
        <source>t-SNE of each direction</source>
        <translation>t-SNE de cada dirección</translation>
    </message>
    <message>
        <source>Backward t-SNE</source>
        <translation>t-SNE hacia atrás</translation>
    </message>
    <message>
        <source>Forward t-SNE</source>
        <translation>t-SNE hacia delante</translation>
    </message>
    <message>
        <source>(a) Best %1: true labels</source>
        <translation>(a) Las %1 mejores: etiquetas reales</translation>
    </message>
    <message>
        <source>(b) Best %1: predictions</source>
        <translation>(b) Las %1 mejores: predicciones</translation>
    </message>
    <message>
        <source>(c) Worst %1: true labels</source>
        <translation>(c) Las %1 peores: etiquetas reales</translation>
    </message>
    <message>
        <source>(d) Worst %1: predictions</source>
        <translation>(d) Las %1 peores: predicciones</translation>
    </message>
    <message>
        <source>Forward against backward outputs</source>
        <translation>Salidas hacia delante frente a salidas hacia atrás</translation>
    </message>
    <message>
        <source>A point is a frame, placed by a 1-D t-SNE of each direction of layer %1. It is red where the model&apos;s prediction is not its label. Best by AUC: %2. Worst: %3. %4</source>
        <translation>Cada punto es una trama, situada por un t-SNE en 1D de cada dirección de la capa %1. Es rojo si la predicción del modelo no es su etiqueta. Mejores según el AUC: %2. Peores: %3. %4</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>This model has no backward direction: its recurrent layers only read forward in time.</source>
        <translation>Este modelo no tiene dirección hacia atrás: sus capas recurrentes solo leen hacia delante en el tiempo.</translation>
    </message>
    <message>
        <source>None of the chosen classes has a labelled frame in this split.</source>
        <translation>Ninguna de las clases elegidas tiene tramas etiquetadas en esta partición.</translation>
    </message>
    <message>
        <source>All frames are of “%1”, and a single class has nothing to be told apart from.</source>
        <translation>Todas las tramas son de «%1», y una sola clase no tiene de qué distinguirse.</translation>
    </message>
    <message>
        <source>There are too few frames: it takes at least %1.</source>
        <translation>Hay muy pocas tramas: se necesitan al menos %1.</translation>
    </message>
    <message>
        <source>has no recurrent layer %1, since it has %2</source>
        <translation>no tiene capa recurrente %1, ya que tiene %2</translation>
    </message>
    <message>
        <source>cannot be probed, because some of its audio cannot be read</source>
        <translation>no se puede sondear, porque parte de su audio no se puede leer</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Sin evento</translation>
    </message>
    <message>
        <source>%1 frames, in equal shares as far as each class has enough.</source>
        <translation>%1 tramas, a partes iguales en la medida en que cada clase tiene suficientes.</translation>
    </message>
    <message>
        <source>Frames with several classes are left out.</source>
        <translation>Se omiten las tramas con varias clases.</translation>
    </message>
    <message>
        <source>A frame with several classes counts for the rarest.</source>
        <translation>Una trama con varias clases cuenta para la más rara.</translation>
    </message>
    <message>
        <source>These have no event in this split, or none with a frame to draw: %1.</source>
        <translation>Estas no tienen eventos en esta partición, o ninguno con una trama que tomar: %1.</translation>
    </message>
    <message>
        <source>Following gradients</source>
        <translation>Siguiendo los gradientes</translation>
    </message>
    <message>
        <source>This split has no labelled event of the model&apos;s classes, so there is no loss to follow.</source>
        <translation>Esta partición no tiene eventos etiquetados de las clases del modelo, así que no hay pérdida que seguir.</translation>
    </message>
    <message>
        <source>Means over %1 chunks around labelled frames, at %2 steps a second.</source>
        <translation>Medias de %1 fragmentos en torno a tramas etiquetadas, a %2 pasos por segundo.</translation>
    </message>
    <message>
        <source>This model has no backward direction.</source>
        <translation>Este modelo no tiene dirección hacia atrás.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>Gradients along time</source>
        <translation>Gradientes a lo largo del tiempo</translation>
    </message>
    <message>
        <source>The length of the training loss&apos;s gradient by each step&apos;s %1. Above, for the loss of all frames. Below, for that of one frame, at step 0: how fast it falls shows how far back each direction can learn. %2</source>
        <translation>La norma del gradiente de la pérdida de entrenamiento respecto a su %1 en cada paso. Arriba, para la pérdida de todas las tramas. Abajo, para la de una trama, en el paso 0: la rapidez con que cae muestra desde qué distancia puede aprender cada dirección. %2</translation>
    </message>
    <message>
        <source>cell state</source>
        <translation>estado de celda</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>Layer %1, all frames</source>
        <translation>Capa %1, todas las tramas</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso temporal</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>Magnitud del gradiente</translation>
    </message>
    <message>
        <source>Layer %1, one frame</source>
        <translation>Capa %1, una trama</translation>
    </message>
    <message>
        <source>Steps from the frame</source>
        <translation>Pasos desde la trama</translation>
    </message>
    <message>
        <source>Share of step 0</source>
        <translation>Proporción del paso 0</translation>
    </message>
    <message>
        <source>Cell states along time</source>
        <translation>Estados de celda a lo largo del tiempo</translation>
    </message>
    <message>
        <source>This model&apos;s recurrent layers are GRUs, which have no cell state.</source>
        <translation>Las capas recurrentes de este modelo son GRU, que no tienen estado de celda.</translation>
    </message>
    <message>
        <source>The length of the change that each step makes to the cell state. A direction starts from zeros at its own end of the chunk. %1</source>
        <translation>La norma del cambio que cada paso produce en el estado de celda. Cada dirección parte de ceros en su extremo del fragmento. %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Cell-state change</source>
        <translation>Cambio del estado de celda</translation>
    </message>
    <message>
        <source>Filters of the raw-waveform stem</source>
        <translation>Filtros del bloque de entrada de forma de onda</translation>
    </message>
    <message>
        <source>This network starts from a mel spectrogram, so it has no filters on the waveform. The networks resglu-se and glu do.</source>
        <translation>Esta red parte de un espectrograma mel, así que no tiene filtros sobre la forma de onda. Las redes resglu-se y glu sí los tienen.</translation>
    </message>
    <message>
        <source>Filters, sorted by peak</source>
        <translation>Filtros, ordenados por pico</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frecuencia (kHz)</translation>
    </message>
    <message>
        <source>Magnitude, of the filter&apos;s peak</source>
        <translation>Magnitud, respecto al pico del filtro</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Peak (Hz)</source>
        <translation>Pico (Hz)</translation>
    </message>
    <message>
        <source>A column is the magnitude spectrum of one filter, scaled to its own peak. The filters start as band-passes on the mel scale, so only departures from that curve were learned.</source>
        <translation>Cada columna es el espectro de magnitud de un filtro, escalado a su propio pico. Los filtros empiezan como pasabandas en la escala mel, así que solo se aprendieron las desviaciones de esa curva.</translation>
    </message>
    <message>
        <source>is not a probe of this kind, or is damaged</source>
        <translation>no es un sondeo de este tipo, o está dañado</translation>
    </message>
    <message>
        <source>exists and is not a probe, so it will not be replaced</source>
        <translation>existe y no es un sondeo, así que no se reemplazará</translation>
    </message>
    <message>
        <source>Forward alone</source>
        <translation>Solo hacia delante</translation>
    </message>
    <message>
        <source>Backward alone</source>
        <translation>Solo hacia atrás</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>(mean)</source>
        <translation>(media)</translation>
    </message>
    <message>
        <source>Frames given their own class (%, mean over classes)</source>
        <translation>Tramas asignadas a su clase (%, media de las clases)</translation>
    </message>
    <message>
        <source>%1 in layer %2</source>
        <translation>%1 en la capa %2</translation>
    </message>
    <message>
        <source>other stretches of %1 s</source>
        <translation>otros tramos de %1 s</translation>
    </message>
    <message>
        <source>other recordings</source>
        <translation>otras grabaciones</translation>
    </message>
    <message>
        <source>Both directions against the better one alone, in points: %1. Each frame gets the class of its nearest neighbours among the outputs of %2; the t-SNE plays no part. Chance is %3%. Whiskers are standard errors, from resampling %4 independent groups. In stacked layers only the first keeps the directions apart, since the others read both from the layer below. %5</source>
        <translation>Ambas direcciones frente a la mejor por sí sola, en puntos: %1. Cada trama recibe la clase de sus vecinos más cercanos entre las salidas de %2; el t-SNE no interviene. El azar da un %3%. Las barras de error son errores estándar, obtenidos al remuestrear %4 grupos independientes. En capas apiladas, solo la primera mantiene separadas las direcciones, pues las demás leen ambas de la capa inferior. %5</translation>
    </message>
    <message>
        <source>What each direction tells apart</source>
        <translation>Qué distingue cada dirección</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Buscando vecinos</translation>
    </message>
    <message>
        <source>Fewer than two classes occur in more than one recording. Frames are judged by those of other recordings, since their own holds near copies of them.</source>
        <translation>Menos de dos clases aparecen en más de una grabación. Las tramas se juzgan por las de otras grabaciones, pues la suya contiene copias casi idénticas.</translation>
    </message>
    <message>
        <source>another window or command has changed the class “%1”</source>
        <translation>otra ventana u otro comando ha cambiado la clase «%1»</translation>
    </message>
    <message>
        <source>There is already a class named “%1”.</source>
        <translation>Ya existe una clase llamada «%1».</translation>
    </message>
    <message>
        <source>a project holds at most %1 classes</source>
        <translation>un proyecto admite como máximo %1 clases</translation>
    </message>
    <message>
        <source>the class “%1” is in use</source>
        <translation>la clase «%1» está en uso</translation>
    </message>
    <message>
        <source>is not an Earmark project</source>
        <translation>no es un proyecto de Earmark</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>el proyecto está dañado</translation>
    </message>
    <message>
        <source>another program keeps the project locked</source>
        <translation>otro programa mantiene bloqueado el proyecto</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the disk failed or is full (%1)</source>
        <translation>el disco falló o está lleno (%1)</translation>
    </message>
    <message>
        <source>the project or its folder is read-only, or it was moved while open</source>
        <translation>el proyecto o su carpeta es de solo lectura, o se movió mientras estaba abierto</translation>
    </message>
    <message>
        <source>cannot be opened; check that its folder exists and can be written</source>
        <translation>no se puede abrir; compruebe que su carpeta existe y permite escribir</translation>
    </message>
    <message>
        <source>another window or command has changed this event</source>
        <translation>otra ventana u otro comando ha cambiado este evento</translation>
    </message>
    <message>
        <source>is a folder, where a project (NAME.earmark) is expected</source>
        <translation>es una carpeta, y se esperaba un proyecto (NAME.earmark)</translation>
    </message>
    <message>
        <source>another window or command has labelled %1</source>
        <translation>otra ventana u otro comando ha etiquetado %1</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (project format %1; this version reads %2)</source>
        <translation>se guardó con un Earmark más reciente (formato de proyecto %1; esta versión lee el %2)</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same settings, apart from seeds and the folders above their files</source>
        <translation>«%1» y «%2» tienen los mismos ajustes, salvo las semillas y las carpetas que contienen sus archivos</translation>
    </message>
    <message>
        <source>two recipes are named “%1”; add ,name=NAME to one</source>
        <translation>dos recetas se llaman «%1»; añada ,name=NAME a una</translation>
    </message>
    <message>
        <source>its seed is too high to count up from</source>
        <translation>su semilla es demasiado alta para seguir contando desde ella</translation>
    </message>
    <message>
        <source>the reference “%1” is not the name of a compared recipe</source>
        <translation>la referencia «%1» no es el nombre de una receta comparada</translation>
    </message>
    <message>
        <source>Results in %1 that are for other labels or splits, and are not used: %2.</source>
        <translation>Resultados en %1 que corresponden a otras etiquetas o particiones y no se usan: %2.</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>el archivo o la carpeta no existe</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, semilla %2</translation>
    </message>
    <message>
        <source>cannot be made a folder</source>
        <translation>no se puede crear como carpeta</translation>
    </message>
    <message>
        <source>its labels have changed during the comparison</source>
        <translation>sus etiquetas han cambiado durante la comparación</translation>
    </message>
    <message>
        <source>no run has finished, so there is nothing to compare</source>
        <translation>no ha terminado ninguna ejecución, así que no hay nada que comparar</translation>
    </message>
    <message>
        <source>(a) Steps to convergence</source>
        <translation>(a) Pasos hasta la convergencia</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>(b) Validation loss of each run</source>
        <translation>(b) Pérdida de validación de cada ejecución</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>To the lowest validation loss</source>
        <translation>Hasta la menor pérdida de validación</translation>
    </message>
    <message>
        <source>To the target F1, if all runs reach it</source>
        <translation>Hasta el F1 objetivo, si todas lo alcanzan</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>%1: ended unexpectedly, perhaps for lack of memory. %2</source>
        <translation>%1: terminó inesperadamente, quizá por falta de memoria. %2</translation>
    </message>
    <message>
        <source>Training the runs (%1 in all)</source>
        <translation>Entrenando las ejecuciones (%1 en total)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Steps to lowest loss</source>
        <translation>Pasos a pérdida mínima</translation>
    </message>
    <message>
        <source>Steps to target</source>
        <translation>Pasos al objetivo</translation>
    </message>
    <message>
        <source>Pre-training steps</source>
        <translation>Pasos de preentrenamiento</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>(%1 de %2)</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Mean ± standard deviation over seeds, on %1 recordings of the %2 split. Scores are in percent, and segments last 50 ms.</source>
        <translation>Media ± desviación estándar entre semillas, en %1 grabaciones de la partición de %2. Las puntuaciones van en porcentaje y los segmentos duran 50 ms.</translation>
    </message>
    <message>
        <source>The target for tags is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>El objetivo para rótulos es un F1 de validación de %1: el %2% del mejor valor medio de %3.</translation>
    </message>
    <message>
        <source>The target for segments is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>El objetivo para segmentos es un F1 de validación de %1: el %2% del mejor valor medio de %3.</translation>
    </message>
    <message>
        <source>Steps count within a stage. Trained on: %1.</source>
        <translation>Los pasos se cuentan dentro de cada etapa. Entrenado en: %1.</translation>
    </message>
    <message>
        <source>is not the result of a run</source>
        <translation>no es el resultado de una ejecución</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Every class always on</source>
        <translation>Todas las clases siempre activas</translation>
    </message>
    <message>
        <source>cannot hold the training features (%1). XDG_CACHE_HOME moves the cache.</source>
        <translation>no puede alojar las características de entrenamiento (%1). XDG_CACHE_HOME cambia la ubicación de la caché.</translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation>%1: entrenamiento</translation>
    </message>
    <message>
        <source>%1: validation</source>
        <translation>%1: validación</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Best step</source>
        <translation>Mejor paso</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Pérdida de validación</translation>
    </message>
    <message>
        <source>F1 over</source>
        <translation>F1 sobre</translation>
    </message>
    <message>
        <source>best step</source>
        <translation>mejor paso</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>rótulos</translation>
    </message>
    <message>
        <source>50 ms segments</source>
        <translation>segmentos de 50 ms</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>Curvas de pérdida</translation>
    </message>
    <message>
        <source>These models hold no history of their training: %1.</source>
        <translation>Estos modelos no guardan el historial de su entrenamiento: %1.</translation>
    </message>
    <message>
        <source>This stage ended before a loss was recorded.</source>
        <translation>Esta etapa terminó antes de que se registrara una pérdida.</translation>
    </message>
    <message>
        <source>This stage was not validated.</source>
        <translation>Esta etapa no se validó.</translation>
    </message>
    <message>
        <source>Each kind of stage has its own row, because their losses cannot be compared. A training loss is the mean since the point before. A dot marks the step whose weights were kept. Validation is as it was labelled then.</source>
        <translation>Cada tipo de etapa tiene su propia fila, porque sus pérdidas no son comparables. La pérdida de entrenamiento es la media desde el punto anterior. Un punto marca el paso cuyos pesos se conservaron. La validación es tal como estaba etiquetada entonces.</translation>
    </message>
    <message>
        <source>is still being trained</source>
        <translation>todavía se está entrenando</translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation>no se puede eliminar (%1)</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacta</translation>
    </message>
    <message>
        <source>A small network that learns well from few labels, in minutes. It fits itself to your recordings and events, and learns from unlabelled audio too.</source>
        <translation>Una red pequeña que aprende bien con pocas etiquetas, en minutos. Se adapta a sus grabaciones y eventos, y aprende también del audio sin etiquetar.</translation>
    </message>
    <message>
        <source>Ensemble (most accurate)</source>
        <translation>Conjunto (el más exacto)</translation>
    </message>
    <message>
        <source>Three compact networks that decide together. It takes three times as long to train and to run.</source>
        <translation>Tres redes compactas que deciden juntas. Tarda el triple en entrenarse y en ejecutarse.</translation>
    </message>
    <message>
        <source>Compact with a pretrained encoder</source>
        <translation>Compacta con codificador preentrenado</translation>
    </message>
    <message>
        <source>Compact, joined to the first layers of Whisper. The first run fetches 151 MB from Hugging Face.</source>
        <translation>La red compacta, unida a las primeras capas de Whisper. La primera ejecución descarga 151 MB de Hugging Face.</translation>
    </message>
    <message>
        <source>CBRNN</source>
        <translation>CBRNN</translation>
    </message>
    <message>
        <source>The first paper&apos;s network. It learns from events, or from tags if they are most of the labels.</source>
        <translation>La red del primer artículo. Aprende de eventos, o de rótulos si son la mayor parte de las etiquetas.</translation>
    </message>
    <message>
        <source>tl-CBRNN: pre-train, then transfer</source>
        <translation>tl-CBRNN: preentrenar y transferir</translation>
    </message>
    <message>
        <source>The CBRNN, which first learns from synthetic scenes. They are made from your own events, or from a folder of sounds.</source>
        <translation>La CBRNN, que primero aprende de escenas sintéticas. Estas se crean con sus propios eventos o con una carpeta de sonidos.</translation>
    </message>
    <message>
        <source>CRNN (baseline)</source>
        <translation>CRNN (línea base)</translation>
    </message>
    <message>
        <source>The CBRNN without its backward direction.</source>
        <translation>La CBRNN sin su dirección hacia atrás.</translation>
    </message>
    <message>
        <source>CBRNN from tags</source>
        <translation>CBRNN con rótulos</translation>
    </message>
    <message>
        <source>The second paper&apos;s three stages on the CBRNN. They use tags, events and unlabelled audio.</source>
        <translation>Las tres etapas del segundo artículo en la CBRNN. Usan rótulos, eventos y audio sin etiquetar.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, narrow</source>
        <translation>ResGLU-SE con rótulos, estrecha</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages, at a quarter of the width, which a processor can train.</source>
        <translation>La red y las tres etapas del segundo artículo, con un cuarto de la anchura, que un procesador puede entrenar.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, full size</source>
        <translation>ResGLU-SE con rótulos, completa</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages at full size. This is work for a GPU.</source>
        <translation>La red y las tres etapas del segundo artículo, a tamaño completo. Es trabajo para una GPU.</translation>
    </message>
    <message>
        <source>there is no preset “%1”; there are %2</source>
        <translation>no existe el preajuste «%1»; existen %2</translation>
    </message>
    <message>
        <source>%1 is held out to judge the model, so its labels do not teach it.</source>
        <translation>%1 se reserva para evaluar el modelo, así que este no aprende de sus etiquetas.</translation>
    </message>
    <message>
        <source>Parts of %1 are held out to judge the model, so the labels there do not teach it.</source>
        <translation>Partes de %1 se reservan para evaluar el modelo, así que este no aprende de sus etiquetas.</translation>
    </message>
    <message>
        <source>Learning the corrections</source>
        <translation>Aprendiendo las correcciones</translation>
    </message>
    <message>
        <source>has no model yet; train one first</source>
        <translation>aún no tiene modelo; entrene uno primero</translation>
    </message>
    <message>
        <source>The model has learned all events and checked time already.</source>
        <translation>El modelo ya ha aprendido todos los eventos y el tiempo verificado.</translation>
    </message>
    <message>
        <source>There are more new labels than one quick update takes. Update again, or train anew.</source>
        <translation>Hay más etiquetas nuevas de las que admite una actualización rápida. Actualice otra vez o entrene de nuevo.</translation>
    </message>
    <message>
        <source>has had no quick update, so there is none to revert</source>
        <translation>no ha tenido ninguna actualización rápida, así que no hay nada que revertir</translation>
    </message>
    <message>
        <source>the loss diverged at step %1; try a lower --learning-rate.</source>
        <translation>la pérdida divergió en el paso %1; pruebe con un --learning-rate menor.</translation>
    </message>
    <message>
        <source> The best model until then is %1.</source>
        <translation> El mejor modelo hasta entonces es %1.</translation>
    </message>
    <message>
        <source>there is not enough memory on %1 for a batch of %2; try a smaller --batch-size.</source>
        <translation>no hay memoria suficiente en %1 para un lote de %2; pruebe con un --batch-size menor.</translation>
    </message>
    <message>
        <source>Unlabelled clips that got pseudo-labels: %1 of %2.</source>
        <translation>Clips sin etiquetar que recibieron seudoetiquetas: %1 de %2.</translation>
    </message>
    <message>
        <source>not saved, because the model finds none of the validation events. Label more, or train for more steps.</source>
        <translation>no se guardó, porque el modelo no encuentra ninguno de los eventos de validación. Etiquete más o entrene durante más pasos.</translation>
    </message>
    <message>
        <source>is the model that the run starts from; give the new one another name</source>
        <translation>es el modelo del que parte la ejecución; dé otro nombre al nuevo</translation>
    </message>
    <message>
        <source>is being trained by another process</source>
        <translation>lo está entrenando otro proceso</translation>
    </message>
    <message>
        <source>can be resumed only by the command that started it, which is %1</source>
        <translation>solo puede reanudarse con el comando que lo inició, que es %1</translation>
    </message>
    <message>
        <source>the weights do not fit the network (%1)</source>
        <translation>los pesos no encajan en la red (%1)</translation>
    </message>
    <message>
        <source>Augmenting training audio</source>
        <translation>Aumentando el audio de entrenamiento</translation>
    </message>
    <message>
        <source>Reading training audio</source>
        <translation>Leyendo el audio de entrenamiento</translation>
    </message>
    <message>
        <source>Reading validation audio</source>
        <translation>Leyendo el audio de validación</translation>
    </message>
    <message>
        <source>Reading unlabelled audio</source>
        <translation>Leyendo el audio sin etiquetar</translation>
    </message>
    <message>
        <source>has other classes than before, so the run cannot be resumed</source>
        <translation>tiene clases distintas de las de antes, así que la ejecución no puede reanudarse</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>Escenas sintéticas</translation>
    </message>
    <message>
        <source>Tags on every frame</source>
        <translation>Rótulos en todas las tramas</translation>
    </message>
    <message>
        <source>Tags on loud frames</source>
        <translation>Rótulos en las tramas intensas</translation>
    </message>
    <message>
        <source>Refining on events</source>
        <translation>Refinado con eventos</translation>
    </message>
    <message>
        <source>Events and unlabelled audio</source>
        <translation>Eventos y audio sin etiquetar</translation>
    </message>
    <message>
        <source>With fewer than %1 training examples, these will hardly be learned: %2.</source>
        <translation>Con menos de %1 ejemplos de entrenamiento, estas apenas se aprenderán: %2.</translation>
    </message>
    <message>
        <source>The test split has no events or tags, so the model cannot be scored on it.</source>
        <translation>La partición de prueba no tiene eventos ni rótulos, así que el modelo no puede evaluarse en ella.</translation>
    </message>
    <message>
        <source>The training split has no events to make scenes from. Choose a folder of sounds.</source>
        <translation>La partición de entrenamiento no tiene eventos con los que crear escenas. Elija una carpeta de sonidos.</translation>
    </message>
    <message>
        <source>The run fails unless missing audio is found again, such as %1.</source>
        <translation>La ejecución fallará si no se localiza el audio que falta, como %1.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>The network: %1.</source>
        <translation>La red: %1.</translation>
    </message>
    <message>
        <source>The share of the usual channels in compact, resglu-se and glu. The default is 1.</source>
        <translation>La proporción de los canales habituales en compact, resglu-se y glu. Por defecto, 1.</translation>
    </message>
    <message>
        <source>22050 (the default) or 44100, for resglu-se and glu.</source>
        <translation>22050 (por defecto) o 44100, para resglu-se y glu.</translation>
    </message>
    <message>
        <source>strong learns from events; weak from tags, events and unlabelled audio, in three stages; tagging is the first of those. The default, auto, goes by the labels.</source>
        <translation>strong aprende de eventos; weak, de rótulos, eventos y audio sin etiquetar, en tres etapas; tagging es la primera de ellas. El valor por defecto, auto, decide según las etiquetas.</translation>
    </message>
    <message>
        <source>Stretch, shift, compress and mix the audio, as the second paper does. The default is yes where the papers&apos; networks learn from tags.</source>
        <translation>Estira, desplaza, comprime y mezcla el audio, como en el segundo artículo. Por defecto es yes cuando las redes de los artículos aprenden de rótulos.</translation>
    </message>
    <message>
        <source>Train compact without these, between commas: %1.</source>
        <translation>Entrena compact sin estos elementos, separados por comas: %1.</translation>
    </message>
    <message>
        <source>At most this many steps a stage. The default grows with the labelled audio.</source>
        <translation>Número máximo de pasos por etapa. El valor por defecto crece con el audio etiquetado.</translation>
    </message>
    <message>
        <source>Chunks in each step. The default is %1.</source>
        <translation>Fragmentos en cada paso. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Adam&apos;s highest rate. The default is %1 for compact, and otherwise %2.</source>
        <translation>La tasa máxima de Adam. Por defecto, %1 para compact y %2 en los demás casos.</translation>
    </message>
    <message>
        <source>The median filter on the scores. By default 0.5 for the weak recipes, and otherwise chosen on validation.</source>
        <translation>El filtro de mediana sobre las puntuaciones. Por defecto, 0.5 en las recetas débiles; en las demás se elige en validación.</translation>
    </message>
    <message>
        <source>The same seed repeats a run. The default is 0.</source>
        <translation>La misma semilla repite una ejecución. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Join a pretrained Whisper encoder to compact: a folder with its model.safetensors, or a name to fetch from Hugging Face.</source>
        <translation>Une a compact un codificador Whisper preentrenado: una carpeta con su model.safetensors, o un nombre para descargarlo de Hugging Face.</translation>
    </message>
    <message>
        <source>Start from this model&apos;s convolutional layers.</source>
        <translation>Parte de las capas convolucionales de este modelo.</translation>
    </message>
    <message>
        <source>Do not train the layers that were transferred.</source>
        <translation>No entrena las capas transferidas.</translation>
    </message>
    <message>
        <source>First train on synthetic scenes, and transfer from that.</source>
        <translation>Entrena primero con escenas sintéticas y transfiere lo aprendido.</translation>
    </message>
    <message>
        <source>The sounds of the scenes, in a folder for each class. The default is the project&apos;s own training events.</source>
        <translation>Los sonidos de las escenas, en una carpeta por clase. Por defecto, los eventos de entrenamiento del propio proyecto.</translation>
    </message>
    <message>
        <source>Recordings to put under the scenes.</source>
        <translation>Grabaciones para el fondo de las escenas.</translation>
    </message>
    <message>
        <source>How far each event lies above the background, in dB.</source>
        <translation>Cuánto sobresale cada evento del fondo, en dB.</translation>
    </message>
    <message>
        <source>At most this many steps on the scenes.</source>
        <translation>Número máximo de pasos con las escenas.</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or mps. The default, auto, takes a GPU where there is one.</source>
        <translation>auto, cpu, cuda o mps. El valor por defecto, auto, usa una GPU si la hay.</translation>
    </message>
    <message>
        <source>Compute in float32 even where the device is faster in bfloat16.</source>
        <translation>Calcula en float32 aunque el dispositivo sea más rápido en bfloat16.</translation>
    </message>
    <message>
        <source>a range of dB from low to high within ±%1, such as -3:15</source>
        <translation>un intervalo de dB de menor a mayor dentro de ±%1, como -3:15</translation>
    </message>
    <message>
        <source>the network %1 takes its sample rate from the project</source>
        <translation>la red %1 toma su frecuencia de muestreo del proyecto</translation>
    </message>
    <message>
        <source>the network %1 has no width setting</source>
        <translation>la red %1 no tiene ajuste de anchura</translation>
    </message>
    <message>
        <source>the network %1 cannot run at %2 Hz</source>
        <translation>la red %1 no puede funcionar a %2 Hz</translation>
    </message>
    <message>
        <source>there is no setting “%1”</source>
        <translation>no existe el ajuste «%1»</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>un solo valor</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 admite %2, no «%3»</translation>
    </message>
    <message>
        <source>is not a settings file, which is a JSON object in UTF-8 (%1)</source>
        <translation>no es un archivo de ajustes, que es un objeto JSON en UTF-8 (%1)</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>es una lista</translation>
    </message>
    <message>
        <source>is not there, so there is no unfinished run to resume</source>
        <translation>no existe, así que no hay ninguna ejecución inacabada que reanudar</translation>
    </message>
    <message>
        <source>is not the checkpoint of a run</source>
        <translation>no es el punto de control de una ejecución</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit the GPU&apos;s memory, so training goes on with %2.</source>
        <translation>Un lote de %1 no cabe en la memoria de la GPU, así que el entrenamiento sigue con %2.</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>Entrenando en %1</translation>
    </message>
    <message>
        <source>Training on %1, stage %2 of %3</source>
        <translation>Entrenando en %1, etapa %2 de %3</translation>
    </message>
    <message>
        <source>%1 of width %2</source>
        <translation>%1 de anchura %2</translation>
    </message>
    <message>
        <source>%1 of width %2 at %3 Hz</source>
        <translation>%1 de anchura %2 a %3 Hz</translation>
    </message>
    <message>
        <source>--freeze needs layers to keep: give --init or --pretrain</source>
        <translation>--freeze necesita capas que conservar: indique --init o --pretrain</translation>
    </message>
    <message>
        <source>--encoder needs the network compact or ensemble</source>
        <translation>--encoder necesita la red compact o ensemble</translation>
    </message>
    <message>
        <source>--encoder and --init cannot be given together; a model brings its own encoder</source>
        <translation>--encoder y --init no pueden usarse juntos; un modelo trae su propio codificador</translation>
    </message>
    <message>
        <source>--encoder and --augment yes cannot be given together</source>
        <translation>--encoder y --augment yes no pueden usarse juntos</translation>
    </message>
    <message>
        <source>holds the network %1, whose layers do not fit %2</source>
        <translation>contiene la red %1, cuyas capas no encajan en %2</translation>
    </message>
    <message>
        <source>Tag recordings that lack the class as absent (the T key, twice). </source>
        <translation>Rotule la clase como ausente en las grabaciones que no la tengan (tecla T, dos veces). </translation>
    </message>
    <message>
        <source>Where all events are labelled, mark the time as checked in the window (the C key). Or import the labels again: with --checked if they cover whole recordings, or else with --checked-until.</source>
        <translation>Donde todos los eventos estén etiquetados, marque el tiempo como verificado en la ventana (tecla C). O vuelva a importar las etiquetas: con --checked si cubren grabaciones enteras y, si no, con --checked-until.</translation>
    </message>
    <message>
        <source>the training split has only tags, which need the recipe weak or tagging.</source>
        <translation>la partición de entrenamiento solo tiene rótulos, que necesitan la receta weak o tagging.</translation>
    </message>
    <message>
        <source>the training split has no labelled event or tag. Draw or import some first.</source>
        <translation>la partición de entrenamiento no tiene eventos etiquetados ni rótulos. Dibuje o importe algunos primero.</translation>
    </message>
    <message>
        <source>no frame of the training split is known to be absent. %1</source>
        <translation>no consta ausencia en ninguna trama de la partición de entrenamiento. %1</translation>
    </message>
    <message>
        <source>Left out, with no event in the training split: %1.</source>
        <translation>Omitidas por no tener eventos en la partición de entrenamiento: %1.</translation>
    </message>
    <message>
        <source>Left out, as never known to be absent in the training split: %1. %2</source>
        <translation>Omitidas porque nunca constan como ausentes en la partición de entrenamiento: %1. %2</translation>
    </message>
    <message>
        <source>no longer has the class “%1”, so the run cannot be resumed</source>
        <translation>ya no tiene la clase «%1», así que la ejecución no puede reanudarse</translation>
    </message>
    <message>
        <source>The validation split lacks events or checked time, so the training split stands in for it, and the validation scores are too good.</source>
        <translation>A la partición de validación le faltan eventos o tiempo verificado, así que la sustituye la de entrenamiento y las puntuaciones de validación son demasiado buenas.</translation>
    </message>
    <message>
        <source>Validation cannot tell whether these are found, since it has none of them: %1.</source>
        <translation>La validación no puede indicar si estas se encuentran, pues no contiene ninguna: %1.</translation>
    </message>
    <message>
        <source>Too few recordings were labelled to split them whole, so they are split into blocks of time. Scores may then be better than on new recordings.</source>
        <translation>Se etiquetaron muy pocas grabaciones para repartirlas enteras, así que se dividen en bloques de tiempo. Las puntuaciones pueden ser entonces mejores que en grabaciones nuevas.</translation>
    </message>
    <message>
        <source>the training split no longer has labels of the run&apos;s classes</source>
        <translation>la partición de entrenamiento ya no tiene etiquetas de las clases de la ejecución</translation>
    </message>
    <message>
        <source>Training recordings that have only tags are not used: %1. The recipe weak learns from them too.</source>
        <translation>No se usan las grabaciones de entrenamiento que solo tienen rótulos: %1. La receta weak también aprende de ellas.</translation>
    </message>
    <message>
        <source>The training split has no tags that its events lack, so the recipe strong will do better.</source>
        <translation>Los rótulos de la partición de entrenamiento no añaden nada a sus eventos, así que la receta strong funcionará mejor.</translation>
    </message>
    <message>
        <source>Tagging unlabelled audio</source>
        <translation>Rotulando el audio sin etiquetar</translation>
    </message>
    <message>
        <source>Name two authors, or another project or label file to compare with.</source>
        <translation>Indique dos autores, u otro proyecto o archivo de etiquetas con el que comparar.</translation>
    </message>
    <message>
        <source>Choose two different authors.</source>
        <translation>Elija dos autores distintos.</translation>
    </message>
    <message>
        <source>has no event by “%1”; its authors are: %2</source>
        <translation>no tiene eventos de «%1»; sus autores son: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>There is no time in which both have looked for it.</source>
        <translation>No hay ningún tramo en el que ambos la hayan buscado.</translation>
    </message>
    <message>
        <source>%1 has no event of it in that time.</source>
        <translation>%1 no tiene eventos de ella en ese tiempo.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>this project</source>
        <translation>este proyecto</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>Comparando etiquetas</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked at all of each recording in which they have an event.</source>
        <translation>Si una persona no tiene tiempo verificado propio, se considera que examinó entera cada grabación en la que tiene un evento.</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked within %1 s of their events.</source>
        <translation>Si una persona no tiene tiempo verificado propio, se considera que examinó hasta %1 s alrededor de sus eventos.</translation>
    </message>
    <message>
        <source>There is no time that both %1 and %2 have looked at. %3</source>
        <translation>No hay ningún tramo que hayan examinado tanto %1 como %2. %3</translation>
    </message>
    <message>
        <source>“%1” has no curve. %2</source>
        <translation>«%1» no tiene curva. %2</translation>
    </message>
    <message>
        <source>It needs frames where it is present, and frames where it is absent.</source>
        <translation>Necesita tramas en las que esté presente y tramas en las que esté ausente.</translation>
    </message>
    <message>
        <source>Ranking frames</source>
        <translation>Ordenando tramas</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precisión y exhaustividad</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>No class of the model is both present and known to be absent in this split, so there are no curves.</source>
        <translation>Ninguna clase del modelo consta como presente y también como ausente en esta partición, así que no hay curvas.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Over frames, before the median filter. A dot marks each class&apos;s threshold.</source>
        <translation>Sobre tramas, antes del filtro de mediana. Un punto marca el umbral de cada clase.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>Curvas ROC</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>Curvas de precisión y exhaustividad</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. One chosen here would fit the test labels, and the test scores would no longer say how the model does on new audio.</source>
        <translation>Los umbrales se eligen en la partición de validación. Uno elegido aquí se ajustaría a las etiquetas de prueba, y las puntuaciones de prueba ya no indicarían cómo rinde el modelo con audio nuevo.</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. The model has learned the training audio, so one chosen here would not suit new audio.</source>
        <translation>Los umbrales se eligen en la partición de validación. El modelo ha aprendido el audio de entrenamiento, así que uno elegido aquí no serviría para audio nuevo.</translation>
    </message>
    <message>
        <source>Polyphonic sound detection score</source>
        <translation>Puntuación de detección de sonido polifónico</translation>
    </message>
    <message>
        <source>No class has an event in this split, so there is no PSDS.</source>
        <translation>Ninguna clase tiene eventos en esta partición, así que no hay PSDS.</translation>
    </message>
    <message>
        <source>Each score is the area under its curve, over all thresholds and with the model&apos;s median filter. PSDS1 asks for exact times. PSDS2 forgives them, but punishes taking one class for another. Both take the mean rate of the classes less one standard deviation, so one bad class costs much.</source>
        <translation>Cada puntuación es el área bajo su curva, con todos los umbrales y el filtro de mediana del modelo. PSDS1 exige tiempos exactos. PSDS2 es tolerante con ellos, pero penaliza confundir una clase con otra. Ambas toman la tasa media de las clases menos una desviación estándar, así que una sola clase mala cuesta mucho.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Effective false positives per hour</source>
        <translation>Falsos positivos efectivos por hora</translation>
    </message>
    <message>
        <source>Effective true positive rate</source>
        <translation>Tasa efectiva de verdaderos positivos</translation>
    </message>
    <message>
        <source>Neither side has any event, so nothing is taken for anything.</source>
        <translation>Ninguna de las partes tiene eventos, así que nada se confunde con nada.</translation>
    </message>
    <message>
        <source>Only one class occurs, so none can be taken for another. The table has its misses and false alarms.</source>
        <translation>Solo aparece una clase, así que no puede confundirse con otra. La tabla muestra sus omisiones y falsas alarmas.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nada)</translation>
    </message>
    <message>
        <source>Which class is taken for which</source>
        <translation>Qué clase se confunde con cuál</translation>
    </message>
    <message>
        <source>Counted in %1 s segments; each row adds up to 100%. Where events overlap, a class on both sides is correct first. The classes that are left are paired in equal shares, and what has no partner goes to the last row or column.</source>
        <translation>Contado en segmentos de %1 s; cada fila suma el 100%. Donde los eventos se solapan, primero se da por correcta la clase que está en ambos lados. Las clases restantes se emparejan a partes iguales, y lo que queda sin pareja va a la última fila o columna.</translation>
    </message>
    <message>
        <source>Share of the row (%)</source>
        <translation>Proporción de la fila (%)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>Of the row</source>
        <translation>De la fila</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrado</translation>
    </message>
    <message>
        <source>(false alarm)</source>
        <translation>(falsa alarma)</translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation>(omitido)</translation>
    </message>
    <message>
        <source>its scores are not in the cache folder; try again</source>
        <translation>sus puntuaciones no están en la carpeta de caché; inténtelo de nuevo</translation>
    </message>
    <message>
        <source>Waiting for the model, which is already running</source>
        <translation>Esperando al modelo, que ya se está ejecutando</translation>
    </message>
    <message>
        <source>has changed on disk; try again</source>
        <translation>ha cambiado en el disco; inténtelo de nuevo</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>No está claro</translation>
    </message>
    <message>
        <source>No class has this score in this split.</source>
        <translation>Ninguna clase tiene esta puntuación en esta partición.</translation>
    </message>
    <message>
        <source>Only %1 misses it</source>
        <translation>Solo %1 lo omite</translation>
    </message>
    <message>
        <source>False alarm of %1 only</source>
        <translation>Falsa alarma solo de %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>The difference is %1 less %2, on the same audio and with %3 s segments. Low and High bound it, with both models scored on each resample.</source>
        <translation>La diferencia es %1 menos %2, con el mismo audio y segmentos de %3 s. Inferior y Superior la acotan, con ambos modelos evaluados en cada remuestreo.</translation>
    </message>
    <message>
        <source>%1 lacks these classes, whose events count as missed: %2.</source>
        <translation>%1 carece de estas clases, cuyos eventos cuentan como omitidos: %2.</translation>
    </message>
    <message>
        <source>Two models</source>
        <translation>Dos modelos</translation>
    </message>
    <message>
        <source>Classes left out, because this project lacks them: %1.</source>
        <translation>Clases omitidas porque faltan en este proyecto: %1.</translation>
    </message>
    <message>
        <source>Recordings left out, because this project lacks them: %1.</source>
        <translation>Grabaciones omitidas porque faltan en este proyecto: %1.</translation>
    </message>
    <message>
        <source>is this same project; compare two of its authors instead</source>
        <translation>es este mismo proyecto; compare en su lugar a dos de sus autores</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Missed in part</source>
        <translation>Omitido en parte</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falsa alarma</translation>
    </message>
    <message>
        <source>Found beyond its label</source>
        <translation>Excede su etiqueta</translation>
    </message>
    <message>
        <source>Both agree</source>
        <translation>Ambos coinciden</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Longer in %1</source>
        <translation>Más largo en %1</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Duración (s)</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>Confused with</source>
        <translation>Confundido con</translation>
    </message>
    <message>
        <source>There are no confidence intervals: they need at least %1 independent recordings or groups, and these scores come from %2.</source>
        <translation>No hay intervalos de confianza: necesitan al menos %1 grabaciones o grupos independientes, y estas puntuaciones proceden de %2.</translation>
    </message>
    <message>
        <source>Confidence intervals (CI) hold 95% of %1 resamples of the %2 recordings or groups (seed %3). A class gets one if it occurs in at least %4 of them.</source>
        <translation>Los intervalos de confianza (IC) abarcan el 95% de %1 remuestreos de las %2 grabaciones o grupos (semilla %3). Una clase recibe uno si aparece en al menos %4 de ellos.</translation>
    </message>
    <message>
        <source>With so few, intervals tend to be too narrow.</source>
        <translation>Con tan pocos, los intervalos tienden a ser demasiado estrechos.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay nada.</translation>
    </message>
    <message>
        <source>%1 of %2 are listed.</source>
        <translation>Se muestran %1 de %2.</translation>
    </message>
    <message>
        <source>The longest come first. Edges that differ by up to %1 s are left out.</source>
        <translation>Los más largos van primero. Se omiten los bordes que difieren hasta %1 s.</translation>
    </message>
    <message>
        <source>The worst are long and confident: a stretch weighs its seconds times how wrong its mean score is. Edges that are out by up to %1 s are left out.</source>
        <translation>Los peores son largos y de alta confianza: un tramo pesa sus segundos por el error de su puntuación media. Se omiten los bordes que se desvían hasta %1 s.</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>Puntuaciones por clase</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>Las peores omisiones</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>Las peores falsas alarmas</translation>
    </message>
    <message>
        <source>Where only one model is wrong</source>
        <translation>Dónde se equivoca solo un modelo</translation>
    </message>
    <message>
        <source>Two annotators</source>
        <translation>Dos anotadores</translation>
    </message>
    <message>
        <source>The labels of %1 are scored against those of %2, over the %3 s that both have looked at, in any split.</source>
        <translation>Las etiquetas de %1 se evalúan frente a las de %2, en los %3 s que ambos han examinado, de cualquier partición.</translation>
    </message>
    <message>
        <source>Which classes the annotators take for each other</source>
        <translation>Qué clases confunden entre sí los anotadores</translation>
    </message>
    <message>
        <source>Where the annotators disagree</source>
        <translation>Dónde discrepan los anotadores</translation>
    </message>
    <message>
        <source>Scoring events</source>
        <translation>Evaluando eventos</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>Resampling recordings</source>
        <translation>Remuestreando grabaciones</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> y %1 más</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>IC</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <translation>B</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>The error rate is over %1 s segments, and is the sum of substitutions (S), deletions (D) and insertions (I).</source>
        <translation>La tasa de error se calcula en segmentos de %1 s y es la suma de sustituciones (S), borrados (B) e inserciones (I).</translation>
    </message>
    <message>
        <source>AUC and average precision (AP) are over frames; for all classes they are means.</source>
        <translation>El AUC y la precisión media (AP) se calculan sobre tramas; para todas las clases, son medias.</translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <translation>Intervalos de confianza</translation>
    </message>
    <message>
        <source>The %1 split has no labelled audio to score. Label some of its recordings, or move labelled ones to it.</source>
        <translation>La partición de %1 no tiene audio etiquetado que evaluar. Etiquete algunas de sus grabaciones o mueva a ella otras ya etiquetadas.</translation>
    </message>
    <message>
        <source>The %1 split has only tags, which do not say when a sound happens. These scores need events. The tags are scored in the main window&apos;s Model Scores panel, and by earmark evaluate.</source>
        <translation>La partición de %1 solo tiene rótulos, que no indican cuándo ocurre un sonido. Estas puntuaciones necesitan eventos. Los rótulos se evalúan en el panel Puntuaciones del modelo de la ventana principal y con earmark evaluate.</translation>
    </message>
    <message>
        <source>Recordings left out, because they have only tags: %1.</source>
        <translation>Grabaciones omitidas porque solo tienen rótulos: %1.</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>Leyendo puntuaciones</translation>
    </message>
    <message>
        <source>It has no event in this split.</source>
        <translation>No tiene eventos en esta partición.</translation>
    </message>
    <message>
        <source>The model lacks this class, so its events count as missed.</source>
        <translation>El modelo carece de esta clase, así que sus eventos cuentan como omitidos.</translation>
    </message>
    <message>
        <source>It is never known to be absent, so no false alarm can be counted. Mark time as checked.</source>
        <translation>Nunca consta como ausente, así que no pueden contarse falsas alarmas. Marque tiempo como verificado.</translation>
    </message>
    <message>
        <source>Cannot compute %1 mel bands at %2 frames a second from windows of %3 samples at %4 Hz</source>
        <translation>No se pueden calcular %1 bandas mel a %2 tramas por segundo con ventanas de %3 muestras a %4 Hz</translation>
    </message>
    <message>
        <source>A window must have 2 to %1 samples, not %2</source>
        <translation>Una ventana debe tener de 2 a %1 muestras, no %2</translation>
    </message>
    <message>
        <source>More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>Etiquetar más todavía ayuda: la última duplicación de las etiquetas cambió el F1 en %1 ± %2 puntos.</translation>
    </message>
    <message>
        <source>Trainings this short cannot tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>Unos entrenamientos tan cortos no permiten saber si ayuda etiquetar más: la última duplicación de las etiquetas cambió el F1 en %1 ± %2 puntos.</translation>
    </message>
    <message>
        <source>More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.</source>
        <translation>Más etiquetas del mismo tipo ayudan poco: la última duplicación cambió el F1 en %1 ± %2 puntos.</translation>
    </message>
    <message>
        <source>It is too close to tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>La diferencia es muy pequeña para saber si ayuda etiquetar más: la última duplicación de las etiquetas cambió el F1 en %1 ± %2 puntos.</translation>
    </message>
    <message>
        <source>a learning curve needs at least %1 checked passages in the training split, and there are %2; review more first</source>
        <translation>una curva de aprendizaje necesita al menos %1 pasajes verificados en la partición de entrenamiento, y hay %2; revise más primero</translation>
    </message>
    <message>
        <source>Short trainings on these labels find too little to judge by, so label more.</source>
        <translation>Los entrenamientos cortos con estas etiquetas encuentran muy poco para juzgar, así que etiquete más.</translation>
    </message>
    <message>
        <source>the %1 split needs labelled events, and has none; label more recordings first</source>
        <translation>la partición de %1 necesita eventos etiquetados y no tiene ninguno; etiquete más grabaciones primero</translation>
    </message>
    <message>
        <source>Sounds unlike those checked so far</source>
        <translation>Sonidos distintos de los ya verificados</translation>
    </message>
    <message>
        <source>Perhaps a new kind of %1</source>
        <translation>Quizá un nuevo tipo de %1</translation>
    </message>
    <message>
        <source>The model may be wrong about %1</source>
        <translation>El modelo podría equivocarse con %1</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin verificar</translation>
    </message>
    <message>
        <source>is not indexed yet</source>
        <translation>aún no se ha indexado</translation>
    </message>
    <message>
        <source>has no frequencies in the example&apos;s band</source>
        <translation>no tiene frecuencias en la banda del ejemplo</translation>
    </message>
    <message>
        <source>the example lies outside it</source>
        <translation>el ejemplo queda fuera de la grabación</translation>
    </message>
    <message>
        <source>nothing in the example stands out from the background</source>
        <translation>nada en el ejemplo destaca sobre el fondo</translation>
    </message>
    <message>
        <source>the example&apos;s recording is not among those to search</source>
        <translation>la grabación del ejemplo no está entre aquellas en las que se busca</translation>
    </message>
    <message>
        <source>Seed %1, %2 min from the queue:</source>
        <translation>Semilla %1, %2 min de la cola:</translation>
    </message>
    <message>
        <source>Seed %1, %2 min at random:</source>
        <translation>Semilla %1, %2 min al azar:</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>no model, so F1 0 (%1)</source>
        <translation>sin modelo, así que F1 0 (%1)</translation>
    </message>
    <message>
        <source>the seed is too high to count up from</source>
        <translation>la semilla es demasiado alta para seguir contando desde ella</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>%1: minutes</source>
        <translation>%1: minutos</translation>
    </message>
    <message>
        <source>%1: F1</source>
        <translation>%1: F1</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Minutes to match</source>
        <translation>Minutos para igualar</translation>
    </message>
    <message>
        <source>What reviewing gains</source>
        <translation>Qué se gana al revisar</translation>
    </message>
    <message>
        <source>Minutes reviewed</source>
        <translation>Minutos revisados</translation>
    </message>
    <message>
        <source>Segment F1 (%)</source>
        <translation>F1 de segmentos (%)</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>Single seeds</source>
        <translation>Semillas individuales</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue does not in %3 min.</source>
        <translation>La selección al azar alcanza un F1 de %1 en %2 min; la cola no lo alcanza en %3 min.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs at most %3 min.</source>
        <translation>La selección al azar alcanza un F1 de %1 en %2 min; la cola necesita como máximo %3 min.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs %3 min.</source>
        <translation>La selección al azar alcanza un F1 de %1 en %2 min; la cola necesita %3 min.</translation>
    </message>
    <message>
        <source>F1 is over 50 ms segments of the %1 split, with its mean and standard deviation over seeds (%2).</source>
        <translation>El F1 se calcula en segmentos de 50 ms de la partición de %1, con su media y desviación estándar entre semillas (%2).</translation>
    </message>
    <message>
        <source>F1 against minutes reviewed</source>
        <translation>F1 frente a minutos revisados</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexando</translation>
    </message>
    <message>
        <source>no such file; if it has moved, add it again to keep its labels</source>
        <translation>el archivo no existe; si se ha movido, vuelva a añadirlo para conservar sus etiquetas</translation>
    </message>
    <message>
        <source>holds other audio than when it was added, so its labels may not fit; see earmark add --keep-labels</source>
        <translation>contiene un audio distinto del que tenía al añadirse, así que sus etiquetas podrían no corresponder; consulte earmark add --keep-labels</translation>
    </message>
    <message>
        <source>Looking for moved audio</source>
        <translation>Buscando el audio movido</translation>
    </message>
    <message>
        <source>Recordings found in a new place: %1.</source>
        <translation>Grabaciones encontradas en otra ubicación: %1.</translation>
    </message>
    <message>
        <source>Listing audio</source>
        <translation>Enumerando el audio</translation>
    </message>
    <message>
        <source>Comparing audio</source>
        <translation>Comparando el audio</translation>
    </message>
    <message>
        <source>the backgrounds</source>
        <translation>los fondos</translation>
    </message>
    <message>
        <source>Scenes use up to %1 s of each class, spread over its sounds. There is more of: %2.</source>
        <translation>Las escenas usan hasta %1 s de cada clase, repartidos entre sus sonidos. Hay más de: %2.</translation>
    </message>
    <message>
        <source>Left out of the scenes, as never heard alone: %1.</source>
        <translation>Omitidas de las escenas porque nunca se oyen solas: %1.</translation>
    </message>
    <message>
        <source>Synthesising sounds</source>
        <translation>Sintetizando sonidos</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detectando</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation>No se puede cargar LibTorch: %1</translation>
    </message>
    <message>
        <source>The model lacks the class “%1”, so its events count as missed.</source>
        <translation>El modelo carece de la clase «%1», así que sus eventos cuentan como omitidos.</translation>
    </message>
    <message>
        <source>A table of events, as the DCASE challenges and sed_eval read it.</source>
        <translation>Una tabla de eventos, como la leen los retos DCASE y sed_eval.</translation>
    </message>
    <message>
        <source>A table of the classes in each recording, without times.</source>
        <translation>Una tabla de las clases de cada grabación, sin tiempos.</translation>
    </message>
    <message>
        <source>A selection table of time-frequency boxes, for Raven.</source>
        <translation>Una tabla de selecciones con recuadros de tiempo y frecuencia, para Raven.</translation>
    </message>
    <message>
        <source>A table with every detail, for spreadsheets, R and Python.</source>
        <translation>Una tabla con todos los detalles, para hojas de cálculo, R y Python.</translation>
    </message>
    <message>
        <source>A table of events without a header, as in the TUT data sets.</source>
        <translation>Una tabla de eventos sin encabezado, como en los conjuntos de datos TUT.</translation>
    </message>
    <message>
        <source>A label track for Audacity.</source>
        <translation>Una pista de etiquetas para Audacity.</translation>
    </message>
    <message>
        <source>A TextGrid for Praat, with a tier for each class.</source>
        <translation>Un TextGrid para Praat, con un nivel por clase.</translation>
    </message>
    <message>
        <source>An annotation file for ELAN, in whole milliseconds.</source>
        <translation>Un archivo de anotaciones para ELAN, en milisegundos enteros.</translation>
    </message>
    <message>
        <source>JSON for the jams library and Scaper.</source>
        <translation>JSON para la biblioteca jams y Scaper.</translation>
    </message>
    <message>
        <source>Annotation layers for Sonic Visualiser.</source>
        <translation>Capas de anotación para Sonic Visualiser.</translation>
    </message>
    <message>
        <source>JSON tasks for Label Studio.</source>
        <translation>Tareas JSON para Label Studio.</translation>
    </message>
    <message>
        <source>Each recording gets its own file.</source>
        <translation>Cada grabación tiene su propio archivo.</translation>
    </message>
    <message>
        <source>One file holds all recordings.</source>
        <translation>Un archivo contiene todas las grabaciones.</translation>
    </message>
    <message>
        <source>has no folders of recordings; to tag by folder, give the folder that holds a folder for each class</source>
        <translation>no tiene carpetas de grabaciones; para rotular por carpeta, indique la que contiene una carpeta por clase</translation>
    </message>
    <message>
        <source>Recordings that lie in no class&apos;s folder, and get no tags: %1.</source>
        <translation>Grabaciones que no están en la carpeta de ninguna clase y no reciben rótulos: %1.</translation>
    </message>
    <message>
        <source>Recordings whose labels differ from their folder, and stay: %1, such as “%2”.</source>
        <translation>Grabaciones cuyas etiquetas difieren de su carpeta y se conservan: %1, como «%2».</translation>
    </message>
    <message>
        <source>no label files were found there</source>
        <translation>no se encontraron archivos de etiquetas ahí</translation>
    </message>
    <message>
        <source>an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?</source>
        <translation>un evento empieza a los %1 s, pero %2 solo dura %3 s; ¿son estas sus etiquetas y están en segundos?</translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder “%2”</source>
        <translation>%1 no está en la carpeta «%2» del proyecto</translation>
    </message>
    <message>
        <source>it lasts %1 s, but %2 lasts %3 s</source>
        <translation>dura %1 s, pero %2 dura %3 s</translation>
    </message>
    <message>
        <source>%1 is another file than %2</source>
        <translation>%1 es un archivo distinto de %2</translation>
    </message>
    <message>
        <source>both “%1” and “%2” fit the recording %3</source>
        <translation>tanto «%1» como «%2» coinciden con la grabación %3</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando etiquetas</translation>
    </message>
    <message>
        <source>imported as events</source>
        <translation>importadas como eventos</translation>
    </message>
    <message>
        <source>to import as events</source>
        <translation>por importar como eventos</translation>
    </message>
    <message>
        <source>imported as tags</source>
        <translation>importadas como rótulos</translation>
    </message>
    <message>
        <source>to import as tags</source>
        <translation>por importar como rótulos</translation>
    </message>
    <message>
        <source>imported as proposals, for review</source>
        <translation>importadas como propuestas, para revisar</translation>
    </message>
    <message>
        <source>to import as proposals, for review</source>
        <translation>por importar como propuestas, para revisar</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>ya existentes</translation>
    </message>
    <message>
        <source>skipped by choice</source>
        <translation>omitidas por elección</translation>
    </message>
    <message>
        <source>without a recording</source>
        <translation>sin grabación</translation>
    </message>
    <message>
        <source>in refused files</source>
        <translation>en archivos rechazados</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>ignoradas: %1</translation>
    </message>
    <message>
        <source>New classes: %1.</source>
        <translation>Clases nuevas: %1.</translation>
    </message>
    <message>
        <source>Recordings marked as checked: %1.</source>
        <translation>Grabaciones marcadas como verificadas: %1.</translation>
    </message>
    <message>
        <source>Events cut off at the end of their recording: %1.</source>
        <translation>Eventos cortados al final de su grabación: %1.</translation>
    </message>
    <message>
        <source>Events that lose their channel, because the recording has fewer: %1.</source>
        <translation>Eventos que pierden su canal porque la grabación tiene menos: %1.</translation>
    </message>
    <message>
        <source>Tags of a class that was absent from the recording until now: %1.</source>
        <translation>Rótulos de una clase que hasta ahora estaba ausente de la grabación: %1.</translation>
    </message>
    <message>
        <source>Recordings checked earlier, in which the new classes are unknown: %1. Importing their tables again checks them for these too.</source>
        <translation>Grabaciones verificadas antes, en las que las clases nuevas son desconocidas: %1. Si vuelve a importar sus tablas, se verifican también para estas.</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Filas: %1.</translation>
    </message>
    <message>
        <source>Recordings that are not fully checked: %1. The format cannot say so, and readers may take their unlabelled time as free of events.</source>
        <translation>Grabaciones no verificadas por completo: %1. El formato no puede indicarlo, y quien lo lea podría creer que no hay eventos en el tiempo sin etiquetar.</translation>
    </message>
    <message>
        <source>Recordings that are split into blocks of time: %1. Only events in the blocks of this split are written, cut at their edges, and no tags.</source>
        <translation>Grabaciones divididas en bloques de tiempo: %1. Solo se escriben los eventos de los bloques de esta partición, cortados en sus bordes, y ningún rótulo.</translation>
    </message>
    <message>
        <source>Recordings left out, as they have no such labels and are not checked: %1.</source>
        <translation>Grabaciones omitidas porque no tienen esas etiquetas ni están verificadas: %1.</translation>
    </message>
    <message>
        <source>Tags left out, because the format has none: %1.</source>
        <translation>Rótulos omitidos porque el formato no los admite: %1.</translation>
    </message>
    <message>
        <source>Tags that say that a class is absent, which are not written: %1.</source>
        <translation>Rótulos que indican que una clase está ausente y no se escriben: %1.</translation>
    </message>
    <message>
        <source>has no class named “%1”</source>
        <translation>no tiene ninguna clase llamada «%1»</translation>
    </message>
    <message>
        <source>Collecting labels</source>
        <translation>Reuniendo etiquetas</translation>
    </message>
    <message>
        <source>has no labels to export</source>
        <translation>no tiene etiquetas que exportar</translation>
    </message>
    <message>
        <source>has no labels of those classes, recordings or split</source>
        <translation>no tiene etiquetas de esas clases, grabaciones o partición</translation>
    </message>
    <message>
        <source>Events: %1. Tags: %2. Recordings: %3, of which checked and empty: %4.</source>
        <translation>Eventos: %1. Rótulos: %2. Grabaciones: %3; de ellas, verificadas y vacías: %4.</translation>
    </message>
    <message>
        <source>names no audio, and no recording is named like it</source>
        <translation>no nombra ningún audio, y ninguna grabación se llama igual</translation>
    </message>
    <message>
        <source>the project lacks %1 of the %2 recordings named, such as “%3”</source>
        <translation>faltan en el proyecto %1 de las %2 grabaciones nombradas, como «%3»</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>holds the labels of several recordings, so it cannot go to a single one</source>
        <translation>contiene las etiquetas de varias grabaciones, así que no puede asignarse a una sola</translation>
    </message>
    <message>
        <source>%1; add the audio, say which recording it is (--recording), or skip it (--skip-missing)</source>
        <translation>%1; añada el audio, indique qué grabación es (--recording) u omítala (--skip-missing)</translation>
    </message>
    <message>
        <source>%1; add them, or skip them (--skip-missing)</source>
        <translation>%1; añádalas u omítalas (--skip-missing)</translation>
    </message>
    <message>
        <source>The label files have no class “%1” to map.</source>
        <translation>Los archivos de etiquetas no tienen ninguna clase «%1» que reasignar.</translation>
    </message>
    <message>
        <source>Thresholds chosen in the project replace the model&apos;s own for: %1.</source>
        <translation>Los umbrales elegidos en el proyecto reemplazan a los del modelo para: %1.</translation>
    </message>
    <message>
        <source>cannot be read, so its split cannot be scored</source>
        <translation>no se puede leer, así que su partición no puede evaluarse</translation>
    </message>
    <message>
        <source>holds no file; it should have a label table for each operating point</source>
        <translation>no contiene archivos; debería tener una tabla de etiquetas por punto de operación</translation>
    </message>
    <message>
        <source>has no duration for &quot;%1&quot;</source>
        <translation>no tiene duración para «%1»</translation>
    </message>
    <message>
        <source>has several names that fit &quot;%1&quot;</source>
        <translation>tiene varios nombres que coinciden con «%1»</translation>
    </message>
    <message>
        <source>gives &quot;%1&quot; %2 s, but its labels go on until %3 s</source>
        <translation>asigna a «%1» %2 s, pero sus etiquetas llegan hasta los %3 s</translation>
    </message>
    <message>
        <source>has only tags, and PSDS needs events</source>
        <translation>solo tiene rótulos, y el PSDS necesita eventos</translation>
    </message>
    <message>
        <source>Reading operating points</source>
        <translation>Leyendo puntos de operación</translation>
    </message>
    <message>
        <source>has no event with a class and a length, so there is no PSDS</source>
        <translation>no tiene ningún evento con clase y duración, así que no hay PSDS</translation>
    </message>
    <message>
        <source>exists and is not a model, so it will not be replaced</source>
        <translation>existe y no es un modelo, así que no se reemplazará</translation>
    </message>
    <message>
        <source>is a project, a model or a recording, so it will not be replaced by labels</source>
        <translation>es un proyecto, un modelo o una grabación, así que no se reemplazará por etiquetas</translation>
    </message>
    <message>
        <source>cannot be fetched (%1). A folder with its model.safetensors works too.</source>
        <translation>no se puede descargar (%1). También sirve una carpeta con su model.safetensors.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>Descargando %1</translation>
    </message>
    <message>
        <source>cannot be fetched (the connection closed early)</source>
        <translation>no se puede descargar (la conexión se cerró antes de tiempo)</translation>
    </message>
    <message>
        <source>is not a Whisper model, which is the only kind of encoder that Earmark runs</source>
        <translation>no es un modelo Whisper, el único tipo de codificador que Earmark ejecuta</translation>
    </message>
    <message>
        <source>is not a folder with the model.safetensors of a Whisper model</source>
        <translation>no es una carpeta con el model.safetensors de un modelo Whisper</translation>
    </message>
    <message>
        <source>Reading audio</source>
        <translation>Leyendo el audio</translation>
    </message>
    <message>
        <source>%1: holds other audio than when it was added. If its length and rate are the same, earmark add --keep-labels accepts it; otherwise rename the file</source>
        <translation>%1: contiene un audio distinto del que tenía al añadirse. Si conserva la duración y la frecuencia de muestreo, earmark add --keep-labels lo acepta; si no, cambie el nombre del archivo</translation>
    </message>
    <message>
        <source>%1: shares the split of %2, which has the same audio or group</source>
        <translation>%1: comparte la partición de %2, que tiene el mismo audio o grupo</translation>
    </message>
    <message>
        <source>Recordings added: %1.</source>
        <translation>Grabaciones añadidas: %1.</translation>
    </message>
    <message>
        <source>Found again: %1.</source>
        <translation>Recuperadas: %1.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Ya existentes: %1.</translation>
    </message>
    <message>
        <source>Tagged: %1.</source>
        <translation>Rotuladas: %1.</translation>
    </message>
    <message>
        <source>is named like audio, where a project (NAME.earmark) is expected</source>
        <translation>tiene nombre de audio, y se esperaba un proyecto (NAME.earmark)</translation>
    </message>
    <message>
        <source>tags of a class that the project has tagged as absent</source>
        <translation>rótulos de una clase que el proyecto tiene rotulada como ausente</translation>
    </message>
    <message>
        <source>detections without a class</source>
        <translation>detecciones sin clase</translation>
    </message>
    <message>
        <source>detections without a time</source>
        <translation>detecciones sin tiempo</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3</source>
        <translation>«%1» podría ser %2 o %3</translation>
    </message>
    <message>
        <source>has no recording named “%1”</source>
        <translation>no tiene ninguna grabación llamada «%1»</translation>
    </message>
    <message>
        <source>is a file, not a folder</source>
        <translation>es un archivo, no una carpeta</translation>
    </message>
    <message>
        <source>exists, and will not be replaced; choose another folder</source>
        <translation>existe y no se reemplazará; elija otra carpeta</translation>
    </message>
    <message>
        <source>has room for %1, and the scenes take %2</source>
        <translation>tiene espacio para %1, y las escenas ocupan %2</translation>
    </message>
    <message>
        <source>lies within %1, where the scenes would pass for sources</source>
        <translation>está dentro de %1, donde las escenas se tomarían por fuentes</translation>
    </message>
    <message>
        <source>cannot be created</source>
        <translation>no se puede crear</translation>
    </message>
    <message>
        <source>Writing scenes</source>
        <translation>Escribiendo escenas</translation>
    </message>
    <message>
        <source>%1: files passed over, because they are in the validation or test split: %2.</source>
        <translation>%1: archivos ignorados por estar en la partición de validación o de prueba: %2.</translation>
    </message>
    <message>
        <source>holds no readable audio</source>
        <translation>no contiene audio legible</translation>
    </message>
    <message>
        <source>holds only silence</source>
        <translation>solo contiene silencio</translation>
    </message>
    <message>
        <source>%1: silent files passed over: %2, such as %3.</source>
        <translation>%1: archivos silenciosos ignorados: %2, como %3.</translation>
    </message>
    <message>
        <source>Reading sounds</source>
        <translation>Leyendo sonidos</translation>
    </message>
    <message>
        <source>the training split has no labelled event to make scenes of</source>
        <translation>la partición de entrenamiento no tiene eventos etiquetados con los que crear escenas</translation>
    </message>
    <message>
        <source>The project gives the scenes no background: no sound of its training split is checked and empty for every class.</source>
        <translation>El proyecto no aporta fondo a las escenas: ningún sonido de su partición de entrenamiento está verificado y vacío para todas las clases.</translation>
    </message>
    <message>
        <source>has no folders; put the sounds of each class in a folder of its name</source>
        <translation>no tiene carpetas; ponga los sonidos de cada clase en una carpeta con su nombre</translation>
    </message>
    <message>
        <source>is neither a project nor a folder with a folder for each class</source>
        <translation>no es un proyecto ni una carpeta con una carpeta por clase</translation>
    </message>
    <message>
        <source>Reading backgrounds</source>
        <translation>Leyendo fondos</translation>
    </message>
    <message>
        <source>holds only sounds of the validation and test splits</source>
        <translation>solo contiene sonidos de las particiones de validación y de prueba</translation>
    </message>
    <message>
        <source>no class has a readable event that is heard alone in the training split</source>
        <translation>ninguna clase tiene un evento legible que se oiga solo en la partición de entrenamiento</translation>
    </message>
    <message>
        <source>Test recordings left out, because the model has learned from them: %1.</source>
        <translation>Grabaciones de prueba omitidas porque el modelo ha aprendido de ellas: %1.</translation>
    </message>
    <message>
        <source>the test split has no labelled audio that the model, or the one that it started from, has not learned from</source>
        <translation>la partición de prueba no tiene audio etiquetado del que no haya aprendido el modelo, o aquel del que partió</translation>
    </message>
    <message>
        <source>the %1 split has no labelled audio to score; move some labelled recordings to it</source>
        <translation>la partición de %1 no tiene audio etiquetado que evaluar; mueva a ella algunas grabaciones etiquetadas</translation>
    </message>
    <message>
        <source>train</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>(sin clase)</translation>
    </message>
    <message>
        <source>A detector&apos;s output</source>
        <translation>Salida de un detector</translation>
    </message>
    <message>
        <source>Complete by the format&apos;s convention</source>
        <translation>Completo por convención del formato</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>No recording has this name</source>
        <translation>Ninguna grabación tiene este nombre</translation>
    </message>
    <message>
        <source>No recording: %1</source>
        <translation>Sin grabación: %1</translation>
    </message>
    <message>
        <source>Kept without a class</source>
        <translation>Se conserva sin clase</translation>
    </message>
    <message>
        <source>%1 (new class)</source>
        <translation>%1 (clase nueva)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Audio named</source>
        <translation>Audio nombrado</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>Goes to the recording</source>
        <translation>Va a la grabación</translation>
    </message>
    <message>
        <source>Class in the files</source>
        <translation>Clase en los archivos</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation>%L1 a %L2 Hz</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>canal %1</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>puntuación %L1</translation>
    </message>
    <message>
        <source>No recording</source>
        <translation>Sin grabación</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>rótulo</translation>
    </message>
    <message>
        <source>Name a Folder for the Label Files</source>
        <translation>Indique una carpeta para los archivos de etiquetas</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Exportar etiquetas</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Choose a Folder That Has a Folder for Each Class</source>
        <translation>Elegir una carpeta con una carpeta por clase</translation>
    </message>
    <message>
        <source>Add and Tag by Folder</source>
        <translation>Añadir y rotular por carpeta</translation>
    </message>
    <message>
        <source>Exported to %1. %2</source>
        <translation>Se exportó a %1. %2</translation>
    </message>
    <message>
        <source>Collecting proposals</source>
        <translation>Reuniendo propuestas</translation>
    </message>
    <message>
        <source>The audio cannot be read.</source>
        <translation>No se puede leer el audio.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Models (*.safetensors);;All files (*)</source>
        <translation>Modelos (*.safetensors);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The details list all %1 messages.</source>
        <translation>Los detalles muestran los %1 mensajes.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>Cambiar clase</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>Mover evento</translation>
    </message>
    <message>
        <source>Resize Event</source>
        <translation>Redimensionar evento</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Umbral %1</translation>
    </message>
    <message>
        <source>%1 to %2 (%3 s)</source>
        <translation>%1 a %2 (%3 s)</translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation>%L1 Hz</translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
    <message>
        <source>%L1 dB</source>
        <translation>%L1 dB</translation>
    </message>
    <message>
        <source>Add the Model&apos;s Classes</source>
        <translation>Añadir las clases del modelo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Audio and video (*.%1);;All files (*)</source>
        <translation>Audio y video (*.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose Recordings</source>
        <translation>Elegir grabaciones</translation>
    </message>
    <message>
        <source>Earmark projects (*.earmark)</source>
        <translation>Proyectos de Earmark (*.earmark)</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Demo Project</source>
        <translation>Proyecto de demostración</translation>
    </message>
    <message>
        <source>Look out for a wobbly whistle: it is not an alarm.</source>
        <translation>Cuidado con un silbido tembloroso: no es una alarma.</translation>
    </message>
    <message>
        <source>Give the sentences in the JSON in your language, and not in English.</source>
        <translation>Da las frases del JSON en su idioma y no en inglés.</translation>
    </message>
    <message>
        <source>the computer is out of memory</source>
        <translation>el equipo se ha quedado sin memoria</translation>
    </message>
    <message>
        <source>the GPU is out of memory</source>
        <translation>la GPU se ha quedado sin memoria</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 has the wrong shape</source>
        <translation>%1 tiene una forma incorrecta</translation>
    </message>
    <message>
        <source>%1 is missing, or has the wrong shape</source>
        <translation>%1 falta o tiene una forma incorrecta</translation>
    </message>
    <message>
        <source>%1 has no place in this network</source>
        <translation>%1 no tiene lugar en esta red</translation>
    </message>
    <message>
        <source>the pretrained encoder is missing, or has the wrong width</source>
        <translation>el codificador preentrenado falta o tiene un ancho incorrecto</translation>
    </message>
    <message>
        <source>MPS cannot be used: it needs macOS and a GPU from Apple</source>
        <translation>no se puede usar MPS: necesita macOS y una GPU de Apple</translation>
    </message>
    <message>
        <source>CUDA cannot be used: %1</source>
        <translation>no se puede usar CUDA: %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>no hay ningún controlador de NVIDIA instalado</translation>
    </message>
    <message>
        <source>the NVIDIA driver offers no GPU that this LibTorch can use</source>
        <translation>el controlador de NVIDIA no ofrece ninguna GPU que este LibTorch pueda usar</translation>
    </message>
    <message>
        <source>%1, since the GPU cannot be used: %2</source>
        <translation>%1, porque no se puede usar la GPU: %2</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Takes effect when Earmark next starts</source>
        <translation>Se aplica la próxima vez que se inicie Earmark</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Salvo el inglés, los tradujo un modelo de lenguaje</translation>
    </message>
    <message>
        <source>--shard takes I/N, where I counts from 1 to N, not “%1”</source>
        <translation>--shard admite I/N, donde I va de 1 a N, no «%1»</translation>
    </message>
    <message>
        <source>--%1 needs all shards, so give it to earmark join</source>
        <translation>--%1 necesita todas las partes, así que indíquelo en earmark join</translation>
    </message>
    <message>
        <source>--threshold takes CLASS=SCORE or SCORE, above 0 and at most 1, not “%1”</source>
        <translation>--threshold admite CLASS=SCORE o SCORE, mayor que 0 y como máximo 1, no «%1»</translation>
    </message>
    <message>
        <source>lies among the recordings; keep the clips somewhere else</source>
        <translation>está entre las grabaciones; guarde los clips en otro lugar</translation>
    </message>
    <message>
        <source>Files that an earlier run had finished: %1.</source>
        <translation>Archivos que ya había terminado una ejecución anterior: %1.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame scores as a NumPy file.</source>
        <translation>Escribe también las puntuaciones por trama de cada grabación como archivo NumPy.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame embeddings as a NumPy file.</source>
        <translation>Escribe también los embeddings por trama de cada grabación como archivo NumPy.</translation>
    </message>
    <message>
        <source>Replace the threshold of one class, or of all. Can be repeated.</source>
        <translation>Sustituye el umbral de una clase o de todas. Se puede repetir.</translation>
    </message>
    <message>
        <source>Do only part I of N. earmark join puts the parts together.</source>
        <translation>Hace solo la parte I de N. earmark join reúne las partes.</translation>
    </message>
    <message>
        <source>Repeat the files that an earlier run has finished.</source>
        <translation>Repite los archivos que ya terminó una ejecución anterior.</translation>
    </message>
    <message>
        <source>Find events in recordings.
The format dcase-weak gives the model&apos;s tags instead. A file that cannot be read is reported, and the rest go on. Run it again to go on after an interruption.</source>
        <translation>Busca eventos en grabaciones.
El formato dcase-weak da en su lugar los rótulos del modelo. Si un archivo no se puede leer, se avisa y se sigue con los demás. Tras una interrupción, ejecútelo de nuevo para continuar.</translation>
    </message>
    <message>
        <source>--as-labels and --as-proposals exclude each other</source>
        <translation>--as-labels y --as-proposals se excluyen entre sí</translation>
    </message>
    <message>
        <source>Import events without scores as proposals for review, not as labels.</source>
        <translation>Importa los eventos sin puntuación como propuestas para revisar, no como etiquetas.</translation>
    </message>
    <message>
        <source>Put the shards of a detection together.
Each SHARD is what detect --shard was given as -o. The result is that of one run on all files.</source>
        <translation>Reúne las partes de una detección.
Cada SHARD es lo que se indicó como -o a detect --shard. El resultado es el de una sola ejecución con todos los archivos.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>Mía: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>Ajena (%1): %2</translation>
    </message>
    <message>
        <source>Open disagreements: %1</source>
        <translation>Discrepancias pendientes: %1</translation>
    </message>
    <message>
        <source>Their labels stay out of training, scores and exports until you settle them in the window. --list prints them.</source>
        <translation>Sus etiquetas quedan fuera del entrenamiento, la evaluación y las exportaciones hasta que las resuelva en la ventana. --list las muestra.</translation>
    </message>
    <message>
        <source>is a folder, where the name of a CSV file is expected</source>
        <translation>es una carpeta, y se esperaba el nombre de un archivo CSV</translation>
    </message>
    <message>
        <source>Merge other annotators&apos; copies into a project.
Authors are kept, and disagreements wait for review. All copies are merged or none, and they are not changed.</source>
        <translation>Fusiona en un proyecto las copias de otros anotadores.
Se conservan los autores, y las discrepancias quedan por revisar. Se fusionan todas las copias o ninguna, y no se modifican.</translation>
    </message>
    <message>
        <source>Print the open disagreements.</source>
        <translation>Muestra las discrepancias pendientes.</translation>
    </message>
    <message>
        <source>Write the open disagreements as a CSV table.</source>
        <translation>Escribe las discrepancias pendientes como tabla CSV.</translation>
    </message>
    <message>
        <source>Say what would be merged, and leave the project as it is.</source>
        <translation>Indica qué se fusionaría y deja el proyecto como está.</translation>
    </message>
    <message>
        <source>LibTorch is in %1. Models will run on %2.</source>
        <translation>LibTorch está en %1. Los modelos se ejecutarán en %2.</translation>
    </message>
    <message>
        <source>Download LibTorch, which models need.
It goes into your cache folder, and needs neither root nor a compiler. If it is there already, this only checks that it works.</source>
        <translation>Descarga LibTorch, que los modelos necesitan.
Se guarda en su carpeta de caché y no requiere ni root ni un compilador. Si ya está, solo se comprueba que funciona.</translation>
    </message>
    <message>
        <source>Also load the events into this project, as proposals to review.</source>
        <translation>Carga también los eventos en este proyecto, como propuestas para revisar.</translation>
    </message>
    <message>
        <source>Also write each event as a WAV file, in a folder for its class.</source>
        <translation>Escribe también cada evento como archivo WAV, en una carpeta para su clase.</translation>
    </message>
    <message>
        <source>Audio to keep on each side of a clip. The default is 0.</source>
        <translation>Audio que se conserva a cada lado de un clip. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Also write tables and plots of the events by hour and day.</source>
        <translation>Escribe también tablas y gráficos de los eventos por hora y día.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks, for local time.</source>
        <translation>Suma esto al reloj de las grabadoras, para obtener la hora local.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --%2</source>
        <translation>--%1 no tiene efecto sin --%2</translation>
    </message>
    <message>
        <source>is a folder that you may not read</source>
        <translation>es una carpeta que no tiene permiso para leer</translation>
    </message>
    <message>
        <source>its name is not UTF-8; rename it</source>
        <translation>su nombre no es UTF-8; cámbielo</translation>
    </message>
    <message>
        <source>Reading clock times</source>
        <translation>Leyendo las horas de grabación</translation>
    </message>
    <message>
        <source>Recordings without a clock time, which the activity leaves out: %1, such as %2.</source>
        <translation>Grabaciones sin fecha y hora, que se omiten en la actividad: %1, como %2.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Recordings counted</source>
        <translation>Grabaciones contadas</translation>
    </message>
    <message>
        <source>Without a clock time</source>
        <translation>Sin fecha y hora</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegibles</translation>
    </message>
    <message>
        <source>Hours added to the clock</source>
        <translation>Horas sumadas al reloj</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Events an hour</source>
        <translation>Eventos/h</translation>
    </message>
    <message>
        <source>Seconds heard</source>
        <translation>Oído (s)</translation>
    </message>
    <message>
        <source>Seconds recorded</source>
        <translation>Grabado (s)</translation>
    </message>
    <message>
        <source>The recordings are from %1 to %2, which is too long to draw. Was a recorder&apos;s clock not set?</source>
        <translation>Las grabaciones van de %1 a %2, demasiado tiempo para dibujarlo. ¿Había alguna grabadora con el reloj sin ajustar?</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>Días desde %1</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>Hora del día</translation>
    </message>
    <message>
        <source>By hour of the day</source>
        <translation>Por hora del día</translation>
    </message>
    <message>
        <source>Events for each hour of audio, by the recorder&apos;s clock. A dash means that nothing was recorded.</source>
        <translation>Eventos por cada hora de audio, según el reloj de la grabadora. Un guion indica que no se grabó nada.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Events for each hour of audio. Days without a recording are left out.</source>
        <translation>Eventos por cada hora de audio. Se omiten los días sin grabaciones.</translation>
    </message>
    <message>
        <source>By day and hour</source>
        <translation>Por día y hora</translation>
    </message>
    <message>
        <source>The figure shows the commonest classes, and the table has all. Where it is blank, nothing was recorded.</source>
        <translation>La figura muestra las clases más frecuentes, y la tabla, todas. Donde está en blanco, no se grabó nada.</translation>
    </message>
    <message>
        <source>No recording has a clock time. It is read from a name such as 20240501_053000.WAV, as AudioMoths and Song Meters write it, or from a Broadcast WAV header.</source>
        <translation>Ninguna grabación tiene fecha y hora. Se leen de un nombre como 20240501_053000.WAV, tal como lo escriben los AudioMoth y los Song Meter, o de una cabecera Broadcast WAV.</translation>
    </message>
    <message>
        <source>Recordings left out for lack of a clock time: %1 of %2.</source>
        <translation>Grabaciones omitidas por no tener fecha y hora: %1 de %2.</translation>
    </message>
    <message>
        <source>holds the arrays of another model or of another kind; choose a new folder</source>
        <translation>contiene las matrices de otro modelo o de otro tipo; elija una carpeta nueva</translation>
    </message>
    <message>
        <source>is shard %1, but %2 is shard %3</source>
        <translation>es la parte %1, pero %2 es la parte %3</translation>
    </message>
    <message>
        <source>was made with another model or other settings than %1</source>
        <translation>se hizo con otro modelo u otros ajustes que %1</translation>
    </message>
    <message>
        <source>was made from other files than %1; run all shards again</source>
        <translation>se hizo con otros archivos que %1; ejecute de nuevo todas las partes</translation>
    </message>
    <message>
        <source>is shard %1, which is given twice</source>
        <translation>es la parte %1, que se ha indicado dos veces</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>falta la parte %1</translation>
    </message>
    <message>
        <source>has no class “%1”; its classes are %2</source>
        <translation>no tiene la clase «%1»; sus clases son %2</translation>
    </message>
    <message>
        <source>Looking for recordings</source>
        <translation>Buscando grabaciones</translation>
    </message>
    <message>
        <source>Cutting clips</source>
        <translation>Cortando clips</translation>
    </message>
    <message>
        <source>Files that could not be read, or only in part: %1. They are listed in %2.</source>
        <translation>Archivos que no se pudieron leer, o solo en parte: %1. La lista está en %2.</translation>
    </message>
    <message>
        <source>Activity by hour and day: %1</source>
        <translation>Actividad por hora y día: %1</translation>
    </message>
    <message>
        <source>another detection is writing it</source>
        <translation>otra detección lo está escribiendo</translation>
    </message>
    <message>
        <source>its folder cannot be written</source>
        <translation>no se puede escribir en su carpeta</translation>
    </message>
    <message>
        <source>holds shard %1; each shard needs an output of its own</source>
        <translation>contiene la parte %1; cada parte necesita su propia salida</translation>
    </message>
    <message>
        <source>has no journal of a detection (the hidden file %1)</source>
        <translation>no tiene el diario de una detección (el archivo oculto %1)</translation>
    </message>
    <message>
        <source>is damaged, or from another version of Earmark</source>
        <translation>está dañado o es de otra versión de Earmark</translation>
    </message>
    <message>
        <source>its detection has not ended; run it again</source>
        <translation>su detección no ha terminado; ejecútela de nuevo</translation>
    </message>
    <message>
        <source>holds files made from other audio under the name %1; choose a new folder</source>
        <translation>contiene archivos hechos de otro audio con el nombre %1; elija una carpeta nueva</translation>
    </message>
    <message>
        <source>the name of a recording is longer than the limit of %1 characters</source>
        <translation>el nombre de una grabación supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>a recording has more than the limit of %1 tags</source>
        <translation>una grabación supera el límite de %1 rótulos</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>supera el límite de %1 columnas</translation>
    </message>
    <message>
        <source>the XML declares entities or attributes, which no label file needs</source>
        <translation>el XML declara entidades o atributos, que ningún archivo de etiquetas necesita</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1</source>
        <translation>el XML supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>a model holds at most %1 classes</source>
        <translation>un modelo admite como máximo %1 clases</translation>
    </message>
    <message>
        <source>an event has an impossible time, band or channel</source>
        <translation>un evento tiene un tiempo, una banda o un canal imposibles</translation>
    </message>
    <message>
        <source>the project is damaged: “%1” is missing from it, or was redefined</source>
        <translation>el proyecto está dañado: falta «%1» o se ha redefinido</translation>
    </message>
    <message>
        <source>the project is damaged: the table “%1” holds an impossible value</source>
        <translation>el proyecto está dañado: la tabla «%1» contiene un valor imposible</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Matching recordings</source>
        <translation>Emparejando grabaciones</translation>
    </message>
    <message>
        <source>is this same project; merge another copy of it</source>
        <translation>es este mismo proyecto; fusione otra copia de él</translation>
    </message>
    <message>
        <source>Recordings in both copies: %1</source>
        <translation>Grabaciones en ambas copias: %1</translation>
    </message>
    <message>
        <source>Recordings added: %1</source>
        <translation>Grabaciones añadidas: %1</translation>
    </message>
    <message>
        <source>Added recordings whose audio is not here: %1. Training needs it; add the files to reconnect them.</source>
        <translation>Grabaciones añadidas cuyo audio no está aquí: %1. El entrenamiento lo necesita; añada los archivos para volver a vincularlas.</translation>
    </message>
    <message>
        <source>Their events that are known here: %1</source>
        <translation>Eventos ajenos que ya se conocen aquí: %1</translation>
    </message>
    <message>
        <source>Their events that agree with one here, and count once: %1</source>
        <translation>Eventos ajenos que coinciden con uno de aquí y cuentan una vez: %1</translation>
    </message>
    <message>
        <source>Their events taken: %1</source>
        <translation>Eventos ajenos incorporados: %1</translation>
    </message>
    <message>
        <source>Their events held in a disagreement: %1</source>
        <translation>Eventos ajenos retenidos en una discrepancia: %1</translation>
    </message>
    <message>
        <source>Events here that move into a disagreement: %1</source>
        <translation>Eventos de aquí que pasan a una discrepancia: %1</translation>
    </message>
    <message>
        <source>Events here that gain a note, a band, a channel or a class: %1</source>
        <translation>Eventos de aquí que reciben una nota, una banda, un canal o una clase: %1</translation>
    </message>
    <message>
        <source>Recordings that gain checked time: %1</source>
        <translation>Grabaciones que ganan tiempo verificado: %1</translation>
    </message>
    <message>
        <source>Tags taken: %1</source>
        <translation>Rótulos incorporados: %1</translation>
    </message>
    <message>
        <source>Recordings that gain a split: %1</source>
        <translation>Grabaciones que reciben una partición: %1</translation>
    </message>
    <message>
        <source>Recordings here whose split changes: %1. Disputed audio waits in test or validation.</source>
        <translation>Grabaciones de aquí cuya partición cambia: %1. El audio en disputa espera en prueba o en validación.</translation>
    </message>
    <message>
        <source>Disagreements that they have settled: %1</source>
        <translation>Discrepancias resueltas en la otra copia: %1</translation>
    </message>
    <message>
        <source>New disagreements: %1</source>
        <translation>Discrepancias nuevas: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>Their class “%1” is “%2” here.</source>
        <translation>La clase «%1» de la otra copia es aquí «%2».</translation>
    </message>
    <message>
        <source>Classes added: %1</source>
        <translation>Clases añadidas: %1</translation>
    </message>
    <message>
        <source>It has nothing new.</source>
        <translation>La copia no tiene nada nuevo.</translation>
    </message>
    <message>
        <source>There or not: %1</source>
        <translation>Está o no: %1</translation>
    </message>
    <message>
        <source>Different classes: %1</source>
        <translation>Clases distintas: %1</translation>
    </message>
    <message>
        <source>Different edges: %1</source>
        <translation>Bordes distintos: %1</translation>
    </message>
    <message>
        <source>A further opinion: %1</source>
        <translation>Otra opinión: %1</translation>
    </message>
    <message>
        <source>In the recording or not: %1</source>
        <translation>En la grabación o no: %1</translation>
    </message>
    <message>
        <source>Different splits</source>
        <translation>Particiones distintas</translation>
    </message>
    <message>
        <source>%1–%2 Hz</source>
        <translation>%1–%2 Hz</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>tagged as present</source>
        <translation>rotulada como presente</translation>
    </message>
    <message>
        <source>tagged as absent</source>
        <translation>rotulada como ausente</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>only what another disagreement holds</source>
        <translation>solo lo que contiene otra discrepancia</translation>
    </message>
    <message>
        <source>checked, and found none</source>
        <translation>verificado, sin encontrar nada</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mía</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Ajena</translation>
    </message>
    <message>
        <source>My authors</source>
        <translation>Mis autores</translation>
    </message>
    <message>
        <source>Their authors</source>
        <translation>Autores ajenos</translation>
    </message>
    <message>
        <source>Other copy</source>
        <translation>Otra copia</translation>
    </message>
    <message>
        <source>another window or command has changed this disagreement</source>
        <translation>otra ventana u otro comando ha cambiado esta discrepancia</translation>
    </message>
    <message>
        <source>Recordings with open disagreements, whose disputed labels are left out: %1.</source>
        <translation>Grabaciones con discrepancias pendientes, cuyas etiquetas en disputa se omiten: %1.</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. Run “earmark setup” once to download it. Labelling works without it.</source>
        <translation>Los modelos necesitan LibTorch, que aún no está instalado. Ejecute «earmark setup» una vez para descargarlo. Se puede etiquetar sin él.</translation>
    </message>
    <message>
        <source>EARMARK_TORCH_ROOT names this folder, but LibTorch is not in its lib folder</source>
        <translation>EARMARK_TORCH_ROOT indica esta carpeta, pero LibTorch no está en su subcarpeta lib</translation>
    </message>
    <message>
        <source>holds LibTorch %1, but this copy of Earmark was built for %2</source>
        <translation>contiene LibTorch %1, pero esta copia de Earmark se compiló para %2</translation>
    </message>
    <message>
        <source>Unpacking LibTorch</source>
        <translation>Descomprimiendo LibTorch</translation>
    </message>
    <message>
        <source>LibTorch could not be downloaded (%1). It needs a network, and 9 GB free for %2.</source>
        <translation>No se pudo descargar LibTorch (%1). Hacen falta una red y 9 GB libres para %2.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Fusionar %1</translation>
    </message>
    <message>
        <source>There are no disagreements.</source>
        <translation>No hay discrepancias.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>What merging does to this project. The other copy stays as it is.</source>
        <translation>Lo que la fusión cambia en este proyecto. La otra copia queda como está.</translation>
    </message>
    <message>
        <source>The disagreements that are open afterwards. Until you settle one, the labels of both sides stay out of training, scores and exports.</source>
        <translation>Las discrepancias que quedarán pendientes. Hasta que resuelva una, las etiquetas de ambas partes quedan fuera del entrenamiento, la evaluación y las exportaciones.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Choose Another Annotator&apos;s Copy</source>
        <translation>Elegir la copia de otro anotador</translation>
    </message>
    <message>
        <source>Merged %1. Events taken: %2. New disagreements: %3.</source>
        <translation>Se fusionó %1. Eventos incorporados: %2. Discrepancias nuevas: %3.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>The variable EARMARK_AUTHOR sets your name to “%1”.</source>
        <translation>La variable EARMARK_AUTHOR fija su nombre como «%1».</translation>
    </message>
    <message>
        <source>The author of the events that you draw, accept or import:</source>
        <translation>El autor de los eventos que dibuje, acepte o importe:</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>Download LibTorch</source>
        <translation>Descargar LibTorch</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. It is a download of about 3 GB, and takes 5.4 GB in your cache folder. Labelling works without it.

“earmark setup” does the same in a terminal.</source>
        <translation>Los modelos necesitan LibTorch, que aún no está instalado. Es una descarga de unos 3 GB y ocupa 5,4 GB en su carpeta de caché. Se puede etiquetar sin él.

«earmark setup» hace lo mismo en una terminal.</translation>
    </message>
    <message>
        <source>Events here that their verdicts remove: %1</source>
        <translation>Eventos de aquí que se eliminan por decisiones de la otra copia: %1</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in letter case, and stay two classes.</source>
        <translation>«%1» y «%2» solo difieren en mayúsculas y minúsculas, y siguen siendo dos clases.</translation>
    </message>
    <message>
        <source>%1 (reopened)</source>
        <translation>%1 (reabierta)</translation>
    </message>
    <message>
        <source>checked, and has no such event</source>
        <translation>verificado, sin tal evento</translation>
    </message>
    <message>
        <source>is not part of the %1 format, which takes no title; remove all above line %2</source>
        <translation>no forma parte del formato %1, que no admite título; quite todo lo anterior a la línea %2</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Compute Again</source>
        <translation>Recalcular</translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or choose a model file above.</source>
        <translation>Aún no hay modelo. Entrene uno o elija arriba un archivo de modelo.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Cancelled, so this is not the final result.</source>
        <translation>Se canceló, así que este no es el resultado final.</translation>
    </message>
    <message>
        <source>Nothing was computed.</source>
        <translation>No se calculó nada.</translation>
    </message>
    <message>
        <source>The project has changed since this was computed.</source>
        <translation>El proyecto ha cambiado desde que se calculó esto.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>This could not be computed.</source>
        <translation>No se pudo calcular.</translation>
    </message>
    <message>
        <source> (Point here for all notes.)</source>
        <translation> (Apunte aquí para ver todas las notas).</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisWindow</name>
    <message>
        <source>Export &amp;Report…</source>
        <translation>Exportar &amp;informe…</translation>
    </message>
    <message>
        <source>Cancel the Report</source>
        <translation>Cancelar el informe</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>Abrir el informe</translation>
    </message>
    <message>
        <source>Analysis of %1 – Earmark</source>
        <translation>Análisis de %1 – Earmark</translation>
    </message>
    <message>
        <source>Ctrl+Tab and Ctrl+Shift+Tab go from page to page.</source>
        <translation>Ctrl+Tab y Ctrl+Shift+Tab cambian de página.</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modelo:</translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translation>&amp;Partición:</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>Ir a la línea de &amp;tiempo</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Esa grabación ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>The timeline shows %1 at %2 s.</source>
        <translation>La línea de tiempo muestra %1 a los %2 s.</translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation>Dónde poner la carpeta «%1»</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Escribiendo el informe…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>No Report Was Written</source>
        <translation>No se escribió ningún informe</translation>
    </message>
</context>
<context>
    <name>earmark::AnnotatorsPage</name>
    <message>
        <source>W&amp;hole recordings</source>
        <translation>Grabaciones &amp;enteras</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Discrepancias</translation>
    </message>
    <message>
        <source>Where a person has no checked time of their own, take it that they have looked at all of each recording in which they have an event.</source>
        <translation>Si una persona no tiene tiempo verificado propio, suponer que examinó entera cada grabación en la que tiene un evento.</translation>
    </message>
    <message>
        <source>By C&amp;lass</source>
        <translation>Por &amp;clase</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>Matri&amp;z</translation>
    </message>
    <message>
        <source>Re&amp;ference:</source>
        <translation>&amp;Referencia:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>Co&amp;n:</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>&amp;Otro archivo…</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmentos:</translation>
    </message>
    <message>
        <source>Another Project or Label File</source>
        <translation>Otro proyecto o archivo de etiquetas</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Choose two different authors above, or another file.</source>
        <translation>Elija arriba dos autores distintos u otro archivo.</translation>
    </message>
    <message>
        <source>This project&apos;s events do not have two authors. Press Other File to compare them with another project or a label file of the same recordings.</source>
        <translation>Los eventos de este proyecto no tienen dos autores. Pulse Otro archivo para compararlos con otro proyecto o con un archivo de etiquetas de las mismas grabaciones.</translation>
    </message>
</context>
<context>
    <name>earmark::BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>earmark::BandCommands</name>
    <message>
        <source>&amp;Give Events the Band</source>
        <translation>&amp;Asignar la banda a los eventos</translation>
    </message>
    <message>
        <source>Give the selected events the band of the selected rectangle, or of the latest one</source>
        <translation>Asignar a los eventos seleccionados la banda del rectángulo seleccionado, o la del último</translation>
    </message>
    <message>
        <source>Set Band</source>
        <translation>Definir banda</translation>
    </message>
    <message>
        <source>&amp;Remove Band</source>
        <translation>&amp;Quitar banda</translation>
    </message>
    <message>
        <source>Take the band away from the selected rectangle, or else from the selected events</source>
        <translation>Quitar la banda del rectángulo seleccionado o, si no lo hay, de los eventos seleccionados</translation>
    </message>
    <message>
        <source>Remove Band</source>
        <translation>Quitar banda</translation>
    </message>
    <message>
        <source>Raise Band</source>
        <translation>Subir la banda</translation>
    </message>
    <message>
        <source>Lower Band</source>
        <translation>Bajar la banda</translation>
    </message>
    <message>
        <source>Raise Top of Band</source>
        <translation>Subir el borde superior de la banda</translation>
    </message>
    <message>
        <source>Lower Top of Band</source>
        <translation>Bajar el borde superior de la banda</translation>
    </message>
    <message>
        <source>Raise Bottom of Band</source>
        <translation>Subir el borde inferior de la banda</translation>
    </message>
    <message>
        <source>Lower Bottom of Band</source>
        <translation>Bajar el borde inferior de la banda</translation>
    </message>
    <message>
        <source>Nudge the band of the selected range or events, or start one</source>
        <translation>Desplazar la banda del intervalo o los eventos seleccionados, o crear una</translation>
    </message>
    <message>
        <source>Nudge Band</source>
        <translation>Desplazar banda</translation>
    </message>
</context>
<context>
    <name>earmark::CandidateGrid</name>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>%1  not %2</source>
        <translation>%1  no es %2</translation>
    </message>
    <message>
        <source>%1  is %2</source>
        <translation>%1  es %2</translation>
    </message>
</context>
<context>
    <name>earmark::CheckCommands</name>
    <message>
        <source>&amp;Mark as Checked</source>
        <translation>Marcar como veri&amp;ficado</translation>
    </message>
    <message>
        <source>Mark Checked</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Say that every sound is labelled in the selected range, or else in the view</source>
        <translation>Indicar que todos los sonidos están etiquetados en el intervalo seleccionado o, si no lo hay, en la vista</translation>
    </message>
    <message>
        <source>Mark as Unc&amp;hecked</source>
        <translation>Marcar como n&amp;o verificado</translation>
    </message>
    <message>
        <source>Make the selected range, or else the view, unknown again outside its events</source>
        <translation>Volver a dejar como desconocido, fuera de sus eventos, el intervalo seleccionado o, si no lo hay, la vista</translation>
    </message>
    <message>
        <source>Mark as Checked for “%1” Only</source>
        <translation>Marcar como verificado solo para «%1»</translation>
    </message>
    <message>
        <source>Mark as Unchecked for “%1” Only</source>
        <translation>Marcar como no verificado solo para «%1»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>all %L1 classes</source>
        <translation>las %L1 clases</translation>
    </message>
    <message>
        <source>Open proposals rejected by this: %L1.</source>
        <translation>Propuestas pendientes rechazadas con ello: %L1.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as checked for %2.</source>
        <translation>Se marcó la selección, %1, como verificada para %2.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as unchecked for %2.</source>
        <translation>Se marcó la selección, %1, como no verificada para %2.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as checked for %2.</source>
        <translation>Se marcó la vista, %1, como verificada para %2.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as unchecked for %2.</source>
        <translation>Se marcó la vista, %1, como no verificada para %2.</translation>
    </message>
</context>
<context>
    <name>earmark::ChildJob</name>
    <message>
        <source>Another program stopped the job.</source>
        <translation>Otro programa detuvo la tarea.</translation>
    </message>
    <message>
        <source>The job ended unexpectedly, perhaps for lack of memory. %1</source>
        <translation>La tarea terminó inesperadamente, quizá por falta de memoria. %1</translation>
    </message>
</context>
<context>
    <name>earmark::ChoicePage</name>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Asignar</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Only &amp;problems</source>
        <translation>Solo &amp;problemas</translation>
    </message>
    <message>
        <source>Choose a class, or type a new name</source>
        <translation>Elija una clase o escriba un nombre nuevo</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Escriba parte de su nombre</translation>
    </message>
    <message>
        <source>Selected rows:</source>
        <translation>Filas seleccionadas:</translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation>Nada coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassChooser</name>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
</context>
<context>
    <name>earmark::ClassCommands</name>
    <message>
        <source>&amp;Label Selection</source>
        <translation>&amp;Etiquetar selección</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Make the selected range an event, or the rectangle a box, of the current class</source>
        <translation>Convertir el intervalo seleccionado en un evento, o el rectángulo en un recuadro, de la clase actual</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>Nombrar el sonido</translation>
    </message>
    <message>
        <source>Add Po&amp;int</source>
        <translation>Añadir &amp;punto</translation>
    </message>
    <message>
        <source>Add a point of the current class at the playhead, or else at the cursor</source>
        <translation>Añadir un punto de la clase actual en el cabezal de reproducción o, si no, en el cursor</translation>
    </message>
    <message>
        <source>Add &amp;Class…</source>
        <translation>Añadir &amp;clase…</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Añadir clase</translation>
    </message>
    <message>
        <source>Add a kind of sound to label</source>
        <translation>Añadir un tipo de sonido para etiquetar</translation>
    </message>
    <message>
        <source>Pic&amp;k Class</source>
        <translation>E&amp;legir clase</translation>
    </message>
    <message>
        <source>Make this the current class, and give it to the selection</source>
        <translation>Hacer de esta la clase actual y asignarla a la selección</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Clase %1</translation>
    </message>
    <message>
        <source>&amp;Find Class…</source>
        <translation>&amp;Buscar clase…</translation>
    </message>
    <message>
        <source>Find or add a class by name, and give it to the selection</source>
        <translation>Buscar o añadir una clase por su nombre y asignarla a la selección</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>Elegir clase</translation>
    </message>
    <message>
        <source>&amp;Previous Class</source>
        <translation>Clase &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Class</source>
        <translation>Clase &amp;siguiente</translation>
    </message>
    <message>
        <source>Change the current class, and nothing else</source>
        <translation>Cambiar la clase actual y nada más</translation>
    </message>
    <message>
        <source>S&amp;ticky Label</source>
        <translation>Etiqueta fi&amp;ja</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Label each drag at once with the current class</source>
        <translation>Etiquetar al instante cada arrastre con la clase actual</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>Cambiar clase</translation>
    </message>
    <message>
        <source>Events changed to “%1”: %2.</source>
        <translation>Eventos cambiados a «%1»: %2.</translation>
    </message>
    <message>
        <source>Name of the sound, such as “dog bark”:</source>
        <translation>Nombre del sonido, como «ladrido»:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>No class was added, because a class needs a name.</source>
        <translation>No se añadió ninguna clase, porque una clase necesita un nombre.</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class…</source>
        <translation>Cambiar c&amp;lase…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class</source>
        <translation>Cambiar c&amp;lase</translation>
    </message>
</context>
<context>
    <name>earmark::ClassModel</name>
    <message>
        <source>present</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>sin rótulo</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Events here</source>
        <translation>Eventos aquí</translation>
    </message>
    <message>
        <source>Recording&apos;s tag</source>
        <translation>Rótulo de la grabación</translation>
    </message>
    <message>
        <source>Whether the class is anywhere in this recording. Each click goes on: present, absent, no tag.</source>
        <translation>Si la clase aparece en alguna parte de esta grabación. Cada clic pasa al siguiente: presente, ausente, sin rótulo.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPanel</name>
    <message>
        <source>No classes yet.
Add one for each kind of sound.</source>
        <translation>Aún no hay clases.
Añada una por cada tipo de sonido.</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>&amp;Renombrar clase…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Change Class C&amp;olour…</source>
        <translation>Cambiar c&amp;olor de la clase…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>&amp;Merge Class into Another…</source>
        <translation>&amp;Unir la clase a otra…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>&amp;Delete Class…</source>
        <translation>&amp;Eliminar clase…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Tag Recording: Present, Absent, None</source>
        <translation>Ro&amp;tular grabación: presente, ausente, nada</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Renombrar clase</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Class Colour</source>
        <translation>Color de la clase</translation>
    </message>
    <message>
        <source>Change Class Colour</source>
        <translation>Cambiar color de la clase</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>Unir clases</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Eliminar clase</translation>
    </message>
    <message>
        <source>Delete “%1” with its events, tags and checked time in all recordings?</source>
        <translation>¿Desea eliminar «%1» con sus eventos, rótulos y tiempo verificado en todas las grabaciones?</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPicker</name>
    <message>
        <source>Type to find or add a class</source>
        <translation>Escriba para buscar o añadir una clase</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Matching classes</source>
        <translation>Clases coincidentes</translation>
    </message>
    <message>
        <source>Add the class “%1”</source>
        <translation>Añadir la clase «%1»</translation>
    </message>
</context>
<context>
    <name>earmark::ClassScoresPanel</name>
    <message>
        <source>Overall F1: %1.</source>
        <translation>F1 global: %1.</translation>
    </message>
    <message>
        <source>Tag F1: %1.</source>
        <translation>F1 de rótulos: %1.</translation>
    </message>
    <message>
        <source>Accuracy: %1.</source>
        <translation>Exactitud: %1.</translation>
    </message>
    <message>
        <source>Recordings scored: %1.</source>
        <translation>Grabaciones evaluadas: %1.</translation>
    </message>
    <message>
        <source>Validation split</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Test split</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Training split</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>F1 rótulos</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.
A class that is never present, or never absent, has none.</source>
        <translation>El área bajo la curva ROC de las puntuaciones por trama: 0.5 es el azar y 1 es perfecto.
No la tiene una clase que nunca está presente o nunca está ausente.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments.</source>
        <translation>En porcentaje, sobre segmentos de 50 ms.</translation>
    </message>
    <message>
        <source>In percent, over whole recordings: whether the class is anywhere in each.</source>
        <translation>En porcentaje, sobre grabaciones enteras: si la clase aparece en alguna parte de cada una.</translation>
    </message>
    <message>
        <source>Scoring was cancelled.</source>
        <translation>Se canceló la evaluación.</translation>
    </message>
    <message>
        <source>Train a model to see how well it finds each class.</source>
        <translation>Entrene un modelo para ver lo bien que encuentra cada clase.</translation>
    </message>
    <message>
        <source>Press Score to see how well the model finds each class.</source>
        <translation>Pulse Evaluar para ver lo bien que el modelo encuentra cada clase.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Sin puntuaciones</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Evaluar</translation>
    </message>
</context>
<context>
    <name>earmark::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonDialog</name>
    <message>
        <source>Compare Recipes</source>
        <translation>Comparar recetas</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>Mostrar &amp;archivos</translation>
    </message>
    <message>
        <source>This is the last comparison of this project.</source>
        <translation>Esta es la última comparación de este proyecto.</translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation>Marque al menos una receta.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>The table and the figure follow when all runs have ended.</source>
        <translation>La tabla y la figura aparecerán cuando terminen todas las ejecuciones.</translation>
    </message>
    <message>
        <source>The active model stays as it is. If you stop, finished runs are kept.</source>
        <translation>El modelo activo no cambia. Si detiene la comparación, se conservan las ejecuciones terminadas.</translation>
    </message>
    <message>
        <source>The comparison was stopped. Compare goes on where it left off.</source>
        <translation>Se detuvo la comparación. Comparar la continúa donde quedó.</translation>
    </message>
    <message>
        <source>The table and the figure are saved in %1.</source>
        <translation>La tabla y la figura están guardadas en %1.</translation>
    </message>
    <message>
        <source>The comparison has failed.</source>
        <translation>La comparación ha fallado.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>Co&amp;mparar</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonForm</name>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>This project&apos;s training events</source>
        <translation>Eventos de entrenamiento</translation>
    </message>
    <message>
        <source>A folder that has a folder of sounds for each class.</source>
        <translation>Una carpeta con una carpeta de sonidos por clase.</translation>
    </message>
    <message>
        <source>Test split, to report</source>
        <translation>Partición de prueba, para dar resultados</translation>
    </message>
    <message>
        <source>Validation split, to choose a recipe</source>
        <translation>Partición de validación, para elegir receta</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>GPU NVIDIA</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>Choose a Folder of Sounds</source>
        <translation>Elegir una carpeta de sonidos</translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation>Para todas las recetas</translation>
    </message>
    <message>
        <source>S&amp;eeds:</source>
        <translation>&amp;Semillas:</translation>
    </message>
    <message>
        <source>S&amp;teps of each stage:</source>
        <translation>&amp;Pasos por etapa:</translation>
    </message>
    <message>
        <source>Sounds for pre-training:</source>
        <translation>Sonidos para preentrenar:</translation>
    </message>
    <message>
        <source>Sc&amp;ore on:</source>
        <translation>&amp;Evaluar en:</translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation>D&amp;ispositivo:</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonView</name>
    <message>
        <source>Compare trains each ticked recipe once for each seed, and then shows their scores and how soon they converge.</source>
        <translation>Comparar entrena cada receta marcada una vez por semilla, y luego muestra sus puntuaciones y lo que tardan en converger.</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionPage</name>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmentos:</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionView</name>
    <message>
        <source>That cell is empty.</source>
        <translation>Esa celda está vacía.</translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or a row of its table.</source>
        <translation>Elija una celda de la matriz o una fila de su tabla.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4. The longest first</source>
        <translation>%1: %2. %3: %4. Los más largos primero</translation>
    </message>
</context>
<context>
    <name>earmark::CursorCommands</name>
    <message>
        <source>&amp;Start Selection Here</source>
        <translation>&amp;Iniciar la selección aquí</translation>
    </message>
    <message>
        <source>&amp;End Selection Here</source>
        <translation>&amp;Terminar la selección aquí</translation>
    </message>
    <message>
        <source>Put this edge of the selection at the playhead, or else at the cursor</source>
        <translation>Poner este borde de la selección en el cabezal de reproducción o, si no, en el cursor</translation>
    </message>
    <message>
        <source>The selection starts at %1. Now set its end.</source>
        <translation>La selección empieza en %1. Ahora fije su final.</translation>
    </message>
    <message>
        <source>The selection ends at %1. Now set its start.</source>
        <translation>La selección termina en %1. Ahora fije su inicio.</translation>
    </message>
    <message>
        <source>Move Cursor Left</source>
        <translation>Mover el cursor a la izquierda</translation>
    </message>
    <message>
        <source>Extend Selection Left</source>
        <translation>Extender la selección a la izquierda</translation>
    </message>
    <message>
        <source>Move Cursor Right</source>
        <translation>Mover el cursor a la derecha</translation>
    </message>
    <message>
        <source>Extend Selection Right</source>
        <translation>Extender la selección a la derecha</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Left</source>
        <translation>Mover el cursor un píxel a la izquierda</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Left</source>
        <translation>Extender la selección un píxel a la izquierda</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Right</source>
        <translation>Mover el cursor un píxel a la derecha</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Right</source>
        <translation>Extender la selección un píxel a la derecha</translation>
    </message>
    <message>
        <source>Move Cursor to the Start</source>
        <translation>Mover el cursor al inicio</translation>
    </message>
    <message>
        <source>Extend Selection to the Start</source>
        <translation>Extender la selección hasta el inicio</translation>
    </message>
    <message>
        <source>Move Cursor to the End</source>
        <translation>Mover el cursor al final</translation>
    </message>
    <message>
        <source>Extend Selection to the End</source>
        <translation>Extender la selección hasta el final</translation>
    </message>
</context>
<context>
    <name>earmark::CursorReadout</name>
    <message>
        <source>Time, frequency and level under the pointer</source>
        <translation>Tiempo, frecuencia y nivel bajo el puntero</translation>
    </message>
</context>
<context>
    <name>earmark::CurvePlot</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Pérdida de entrenamiento</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Pérdida de validación</translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation>F1 de validación</translation>
    </message>
</context>
<context>
    <name>earmark::CurvesPage</name>
    <message>
        <source>AUC %1, average precision %2. No frame reaches the threshold.</source>
        <translation>AUC %1, precisión media %2. Ninguna trama alcanza el umbral.</translation>
    </message>
    <message>
        <source>AUC %1, average precision %2. At the dot, %3, recall is %4%, precision %5% and the false positive rate %6%, over frames and before the median filter.</source>
        <translation>AUC %1, precisión media %2. En el punto, %3, la exhaustividad es del %4%, la precisión del %5% y la tasa de falsos positivos del %6%, sobre tramas y antes del filtro de mediana.</translation>
    </message>
    <message>
        <source>the chosen threshold</source>
        <translation>el umbral elegido</translation>
    </message>
    <message>
        <source>the model&apos;s own threshold</source>
        <translation>el umbral propio del modelo</translation>
    </message>
    <message>
        <source>Use the Model&apos;s &amp;Own</source>
        <translation>Usar el &amp;del modelo</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>T&amp;hreshold:</source>
        <translation>&amp;Umbral:</translation>
    </message>
    <message>
        <source>A dot marks each class&apos;s threshold. Click a curve to see that class alone.</source>
        <translation>Un punto marca el umbral de cada clase. Haga clic en una curva para ver solo esa clase.</translation>
    </message>
    <message>
        <source>Click a point to make its score the threshold.</source>
        <translation>Haga clic en un punto para usar su puntuación como umbral.</translation>
    </message>
    <message>
        <source>Of the chosen class, for this model.</source>
        <translation>De la clase elegida, para este modelo.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionDialog</name>
    <message>
        <source>Detect in Folders</source>
        <translation>Detectar en carpetas</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>Mostrar &amp;archivos</translation>
    </message>
    <message>
        <source>Load as &amp;Proposals</source>
        <translation>Cargar como &amp;propuestas</translation>
    </message>
    <message>
        <source>Adds the recordings with events to this project, for you to review them.</source>
        <translation>Añade a este proyecto las grabaciones con eventos, para que las revise.</translation>
    </message>
    <message>
        <source>Detect runs the model on every recording. Files that it has finished before are not repeated.</source>
        <translation>«Detectar» aplica el modelo a cada grabación. Los archivos que ya terminó no se repiten.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>The results follow when all files are done.</source>
        <translation>Los resultados aparecerán cuando terminen todos los archivos.</translation>
    </message>
    <message>
        <source>You can close this dialog and work on. If you stop or quit, finished files are kept.</source>
        <translation>Puede cerrar este diálogo y seguir trabajando. Si detiene la detección o sale, se conservan los archivos terminados.</translation>
    </message>
    <message>
        <source>The detection was stopped. Detect goes on where it left off.</source>
        <translation>La detección se detuvo. «Detectar» continúa donde se quedó.</translation>
    </message>
    <message>
        <source>The detection has failed: %1</source>
        <translation>La detección ha fallado: %1</translation>
    </message>
    <message>
        <source>The results cannot be read.</source>
        <translation>No se pueden leer los resultados.</translation>
    </message>
    <message>
        <source>Load as Proposals</source>
        <translation>Cargar como propuestas</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>&amp;Detectar</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionForm</name>
    <message>
        <source>The thresholds that you have chosen for it in this project apply.</source>
        <translation>Se aplican los umbrales que ha elegido para él en este proyecto.</translation>
    </message>
    <message>
        <source>An AudioMoth&apos;s clock usually shows UTC. This turns it into local time.</source>
        <translation>El reloj de un AudioMoth suele marcar UTC. Esto lo convierte en hora local.</translation>
    </message>
    <message>
        <source>&amp;Hours to add to the clock:</source>
        <translation>&amp;Horas que sumar al reloj:</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modelo:</translation>
    </message>
    <message>
        <source>F&amp;olders:</source>
        <translation>&amp;Carpetas:</translation>
    </message>
    <message>
        <source>Results &amp;in:</source>
        <translation>&amp;Resultados en:</translation>
    </message>
    <message>
        <source>Forma&amp;t:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>Also write:</source>
        <translation>Escribir también:</translation>
    </message>
    <message>
        <source>Add a folder of recordings. All folders below it are searched too.</source>
        <translation>Añada una carpeta de grabaciones. También se busca en todas sus subcarpetas.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>Añad&amp;ir…</translation>
    </message>
    <message>
        <source>Choose a Folder of Recordings</source>
        <translation>Elegir una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>Elegir una carpeta para los resultados</translation>
    </message>
    <message>
        <source>Activit&amp;y report</source>
        <translation>Informe de acti&amp;vidad</translation>
    </message>
    <message>
        <source>A c&amp;lip of each event</source>
        <translation>Un c&amp;lip por evento</translation>
    </message>
    <message>
        <source>Frame scor&amp;es</source>
        <translation>P&amp;untuaciones por trama</translation>
    </message>
    <message>
        <source>Embeddin&amp;gs</source>
        <translation>&amp;Embeddings</translation>
    </message>
    <message>
        <source>Choose a model, or train one first.</source>
        <translation>Elija un modelo, o entrene uno primero.</translation>
    </message>
    <message>
        <source>Add a folder of recordings.</source>
        <translation>Añada una carpeta de grabaciones.</translation>
    </message>
    <message>
        <source>Choose a folder for the results.</source>
        <translation>Elija una carpeta para los resultados.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionView</name>
    <message>
        <source>Reading the results…</source>
        <translation>Leyendo los resultados…</translation>
    </message>
    <message>
        <source>Every file was read to its end.</source>
        <translation>Todos los archivos se leyeron hasta el final.</translation>
    </message>
    <message>
        <source>Not read in full (%L1)</source>
        <translation>No leídos del todo (%L1)</translation>
    </message>
</context>
<context>
    <name>earmark::DeviceOutput</name>
    <message>
        <source>No audio output was found. Connect speakers or headphones, and play again.</source>
        <translation>No se encontró ninguna salida de audio. Conecte altavoces o auriculares y vuelva a reproducir.</translation>
    </message>
    <message>
        <source>The audio output “%1” does not work.</source>
        <translation>La salida de audio «%1» no funciona.</translation>
    </message>
</context>
<context>
    <name>earmark::DisagreementsPanel</name>
    <message>
        <source>Next Disagr&amp;eement</source>
        <translation>Discrepancia siguient&amp;e</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>Conservar la &amp;mía</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>Tomar la a&amp;jena</translation>
    </message>
    <message>
        <source>Keep B&amp;oth</source>
        <translation>Conse&amp;rvar ambas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>All disagreements are settled.</source>
        <translation>Todas las discrepancias están resueltas.</translation>
    </message>
    <message>
        <source>Settled: %1.</source>
        <translation>Resuelta: %1.</translation>
    </message>
    <message>
        <source>No disagreement is open.
They come from merging another annotator&apos;s copy, in the File menu.</source>
        <translation>No hay discrepancias pendientes.
Surgen al fusionar la copia de otro anotador, en el menú Archivo.</translation>
    </message>
    <message>
        <source>The first %1 open disagreements. %2 plays the next.</source>
        <translation>Las primeras %1 discrepancias pendientes. %2 reproduce la siguiente.</translation>
    </message>
    <message>
        <source>Open disagreements: %1. %2 plays the next.</source>
        <translation>Discrepancias pendientes: %1. %2 reproduce la siguiente.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>Mía: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>Ajena (%1): %2</translation>
    </message>
</context>
<context>
    <name>earmark::DisplayCommands</name>
    <message>
        <source>&amp;Waveform</source>
        <translation>Forma de &amp;onda</translation>
    </message>
    <message>
        <source>Show or hide the waveform</source>
        <translation>Mostrar u ocultar la forma de onda</translation>
    </message>
    <message>
        <source>Frequency S&amp;cale</source>
        <translation>&amp;Escala de frecuencia</translation>
    </message>
    <message>
        <source>&amp;Linear Scale</source>
        <translation>Escala &amp;lineal</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Give each hertz the same height</source>
        <translation>Dar a cada hercio la misma altura</translation>
    </message>
    <message>
        <source>L&amp;ogarithmic Scale</source>
        <translation>Escala l&amp;ogarítmica</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Give each octave the same height</source>
        <translation>Dar a cada octava la misma altura</translation>
    </message>
    <message>
        <source>&amp;Mel Scale</source>
        <translation>Escala &amp;mel</translation>
    </message>
    <message>
        <source>Mel</source>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Space frequencies as the models do</source>
        <translation>Espaciar las frecuencias como lo hacen los modelos</translation>
    </message>
    <message>
        <source>&amp;Next Scale</source>
        <translation>Escala &amp;siguiente</translation>
    </message>
    <message>
        <source>Go through the linear, logarithmic and mel scales</source>
        <translation>Alternar entre las escalas lineal, logarítmica y mel</translation>
    </message>
    <message>
        <source>Window Si&amp;ze</source>
        <translation>Tamaño de &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Automatic Window Size</source>
        <translation>Tamaño de ventana &amp;automático</translation>
    </message>
    <message>
        <source>Follow the rate and the zoom</source>
        <translation>Adaptarse a la frecuencia de muestreo y al zoom</translation>
    </message>
    <message>
        <source>Window of %1 Samples</source>
        <translation>Ventana de %1 muestras</translation>
    </message>
    <message>
        <source>A longer window is sharper in frequency, and a shorter one in time</source>
        <translation>Una ventana más larga es más nítida en frecuencia, y una más corta, en tiempo</translation>
    </message>
    <message>
        <source>Colo&amp;urs</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Draw the spectrogram in these colours</source>
        <translation>Dibujar el espectrograma con estos colores</translation>
    </message>
    <message>
        <source>&amp;Heat Colours</source>
        <translation>Colores &amp;cálidos</translation>
    </message>
    <message>
        <source>&amp;Sea Colours</source>
        <translation>Colores &amp;marinos</translation>
    </message>
    <message>
        <source>Grey on &amp;Black</source>
        <translation>Gris sobre &amp;negro</translation>
    </message>
    <message>
        <source>Grey on &amp;White</source>
        <translation>Gris sobre &amp;blanco</translation>
    </message>
    <message>
        <source>&amp;Brightness and Contrast</source>
        <translation>Brillo &amp;y contraste</translation>
    </message>
    <message>
        <source>&amp;Less Brightness</source>
        <translation>&amp;Menos brillo</translation>
    </message>
    <message>
        <source>Hide faint sounds</source>
        <translation>Ocultar los sonidos débiles</translation>
    </message>
    <message>
        <source>More &amp;Brightness</source>
        <translation>Más &amp;brillo</translation>
    </message>
    <message>
        <source>Show fainter sounds</source>
        <translation>Mostrar sonidos más débiles</translation>
    </message>
    <message>
        <source>L&amp;ess Contrast</source>
        <translation>M&amp;enos contraste</translation>
    </message>
    <message>
        <source>Spread the colours over more decibels</source>
        <translation>Repartir los colores entre más decibelios</translation>
    </message>
    <message>
        <source>More &amp;Contrast</source>
        <translation>Más &amp;contraste</translation>
    </message>
    <message>
        <source>Spread the colours over fewer decibels</source>
        <translation>Repartir los colores entre menos decibelios</translation>
    </message>
    <message>
        <source>&amp;Automatic Brightness and Contrast</source>
        <translation>Brillo y contraste &amp;automáticos</translation>
    </message>
    <message>
        <source>Let the recording&apos;s levels set brightness and contrast</source>
        <translation>Ajustar el brillo y el contraste a los niveles de la grabación</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>Ca&amp;nal</translation>
    </message>
    <message>
        <source>&amp;Next Channel</source>
        <translation>Canal &amp;siguiente</translation>
    </message>
    <message>
        <source>Go through the channels and their mean</source>
        <translation>Alternar entre los canales y su media</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>&amp;Mean of All Channels</source>
        <translation>&amp;Media de todos los canales</translation>
    </message>
    <message>
        <source>Ch. %1</source>
        <translation>Can. %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Show, play and label this</source>
        <translation>Mostrar, reproducir y etiquetar esto</translation>
    </message>
    <message>
        <source>Frequency scale</source>
        <translation>Escala de frecuencia</translation>
    </message>
    <message>
        <source>The channel to show, play and label</source>
        <translation>El canal que se muestra, reproduce y etiqueta</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Brightness, contrast, colours and window size</source>
        <translation>Brillo, contraste, colores y tamaño de ventana</translation>
    </message>
</context>
<context>
    <name>earmark::Document</name>
    <message>
        <source>Undone: %1.</source>
        <translation>Deshecho: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rehecho: %1.</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Añadir clase</translation>
    </message>
    <message>
        <source>Draw Event</source>
        <translation>Dibujar evento</translation>
    </message>
    <message>
        <source>Change Threshold</source>
        <translation>Cambiar umbral</translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation>Cambiar rótulo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>Marcar como verificado</translation>
    </message>
    <message>
        <source>Mark as Unchecked</source>
        <translation>Marcar como no verificado</translation>
    </message>
</context>
<context>
    <name>earmark::DoubtsPanel</name>
    <message>
        <source>Next &amp;Doubted Label</source>
        <translation>Siguiente etiqueta &amp;dudosa</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep the La&amp;bel</source>
        <translation>Conservar la eti&amp;queta</translation>
    </message>
    <message>
        <source>&amp;Agree with the Model</source>
        <translation>Dar la ra&amp;zón al modelo</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Keep Label</source>
        <translation>Conservar etiqueta</translation>
    </message>
    <message>
        <source>Kept the label. It will not be listed again.</source>
        <translation>Se conservó la etiqueta. No volverá a aparecer en la lista.</translation>
    </message>
    <message>
        <source>Agree with the Model</source>
        <translation>Dar la razón al modelo</translation>
    </message>
    <message>
        <source>The label there is now %1.</source>
        <translation>Ahora la etiqueta ahí es %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Labelled %1, heard %2</source>
        <translation>Se etiquetó %1, se oye %2</translation>
    </message>
    <message>
        <source>Train a model to see the labels that it disagrees with.</source>
        <translation>Entrene un modelo para ver las etiquetas con las que discrepa.</translation>
    </message>
    <message>
        <source>Comparing the labels with the model…</source>
        <translation>Comparando las etiquetas con el modelo…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The model doubts none of your labels.
It does not look at the test split.</source>
        <translation>El modelo no duda de ninguna de sus etiquetas.
No examina la partición de prueba.</translation>
    </message>
    <message>
        <source>The strongest doubt first. %1 plays the next, %2 keeps the label, and %3 agrees with the model.</source>
        <translation>La mayor duda primero. %1 reproduce la siguiente, %2 conserva la etiqueta y %3 da la razón al modelo.</translation>
    </message>
</context>
<context>
    <name>earmark::EditCommands</name>
    <message>
        <source>Edit Event…</source>
        <translation>Editar evento…</translation>
    </message>
    <message>
        <source>Edit the class, times, band, channel and note of the selected event</source>
        <translation>Editar la clase, los tiempos, la banda, el canal y la nota del evento seleccionado</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Cut the event in two at the playhead, or else at the cursor</source>
        <translation>Cortar el evento en dos por el cabezal de reproducción o, si no, por el cursor</translation>
    </message>
    <message>
        <source>Mer&amp;ge</source>
        <translation>&amp;Unir</translation>
    </message>
    <message>
        <source>Join the selected events of each class into one</source>
        <translation>Unir en uno los eventos seleccionados de cada clase</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>Editar evento</translation>
    </message>
    <message>
        <source>Nothing was changed, because the event is gone.</source>
        <translation>No se cambió nada, porque el evento ya no existe.</translation>
    </message>
    <message>
        <source>There is no event to split here.</source>
        <translation>Aquí no hay ningún evento que dividir.</translation>
    </message>
    <message>
        <source>Nothing was merged, because no two of these events have the same class.</source>
        <translation>No se unió nada, porque entre estos eventos no hay dos de la misma clase.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
</context>
<context>
    <name>earmark::EventCommands</name>
    <message>
        <source>&amp;Delete</source>
        <translation>Eli&amp;minar</translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation>Eliminar los eventos seleccionados</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>&amp;Band</source>
        <translation>&amp;Banda</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select the whole recording</source>
        <translation>Seleccionar toda la grabación</translation>
    </message>
    <message>
        <source>Select All of the Current Class</source>
        <translation>Seleccionar todo lo de la clase actual</translation>
    </message>
    <message>
        <source>Select every event of the current class in this recording</source>
        <translation>Seleccionar todos los eventos de la clase actual en esta grabación</translation>
    </message>
    <message>
        <source>Select Events in Range</source>
        <translation>Seleccionar los eventos del intervalo</translation>
    </message>
    <message>
        <source>Select the events in the range, instead of the range</source>
        <translation>Seleccionar los eventos del intervalo en lugar del intervalo</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Cancel the drag, or else select nothing</source>
        <translation>Cancelar el arrastre o, si no lo hay, anular la selección</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>Evento si&amp;guiente</translation>
    </message>
    <message>
        <source>Previous E&amp;vent</source>
        <translation>E&amp;vento anterior</translation>
    </message>
    <message>
        <source>Go to the next event</source>
        <translation>Ir al evento siguiente</translation>
    </message>
    <message>
        <source>Go to the previous event</source>
        <translation>Ir al evento anterior</translation>
    </message>
    <message>
        <source>Selected events of “%1”: %2.</source>
        <translation>Eventos de «%1» seleccionados: %2.</translation>
    </message>
    <message>
        <source>Deleted %L1 events.</source>
        <translation>Eventos eliminados: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::EventDialog</name>
    <message>
        <source>Only a &amp;band of frequencies</source>
        <translation>Solo una &amp;banda de frecuencias</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>Editar evento</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Inicio:</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Fin:</translation>
    </message>
    <message>
        <source>&amp;Low:</source>
        <translation>Inf&amp;erior:</translation>
    </message>
    <message>
        <source>&amp;High:</source>
        <translation>&amp;Superior:</translation>
    </message>
    <message>
        <source>Ch&amp;annel:</source>
        <translation>Cana&amp;l:</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>&amp;Nota:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The end must not lie before the start.</source>
        <translation>El fin no puede ser anterior al inicio.</translation>
    </message>
    <message>
        <source>The high frequency must lie above the low one.</source>
        <translation>La frecuencia superior debe ser mayor que la inferior.</translation>
    </message>
</context>
<context>
    <name>earmark::EventModel</name>
    <message>
        <source>drawn</source>
        <translation>dibujado</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importado</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>Double-click to write a note</source>
        <translation>Haga doble clic para escribir una nota</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Duración (s)</translation>
    </message>
    <message>
        <source>Low (Hz)</source>
        <translation>Inf. (Hz)</translation>
    </message>
    <message>
        <source>High (Hz)</source>
        <translation>Sup. (Hz)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>Cambiar nota</translation>
    </message>
</context>
<context>
    <name>earmark::EventTable</name>
    <message>
        <source>No events to show in this recording.
Drag in a lane to draw one.</source>
        <translation>No hay eventos que mostrar en esta grabación.
Arrastre en un carril para dibujar uno.</translation>
    </message>
    <message>
        <source>Filter by class, note, author or origin</source>
        <translation>Filtrar por clase, nota, autor u origen</translation>
    </message>
</context>
<context>
    <name>earmark::ExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>Exportar etiquetas</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>&amp;Clases:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>&amp;Recordings:</source>
        <translation>&amp;Grabaciones:</translation>
    </message>
    <message>
        <source>Written:</source>
        <translation>Se escribe:</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>Se pierde:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>The current one, %1</source>
        <translation>La actual, %1</translation>
    </message>
    <message>
        <source>The %1 split</source>
        <translation>La partición de %1</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>El proyecto aún no tiene clases.</translation>
    </message>
    <message>
        <source>Nothing: choose at least one class.</source>
        <translation>Nada: elija al menos una clase.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Nothing: these recordings have no such labels.</source>
        <translation>Nada: estas grabaciones no tienen esas etiquetas.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>No se pierde nada.</translation>
    </message>
</context>
<context>
    <name>earmark::FigureView</name>
    <message>
        <source>Reset Zoom</source>
        <translation>Restablecer zoom</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Exportar figura…</translation>
    </message>
    <message>
        <source>In the plot, the arrow keys go from point to point, Page Up and Page Down from panel to panel, and Enter chooses.
+, − and 0 zoom, and Shift with an arrow pans.</source>
        <translation>En el gráfico, las flechas van de punto en punto, Re Pág y Av Pág de panel en panel, e Intro elige.
+, − y 0 cambian el zoom, y Mayús con una flecha desplaza la vista.</translation>
    </message>
    <message>
        <source>Drag to select, Shift-drag to pan, scroll to zoom.</source>
        <translation>Arrastre para seleccionar, con Mayús para desplazar; rueda para el zoom.</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation>Use la rueda para el zoom y arrastre para desplazar.</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>Picture at 300 dpi</source>
        <translation>Imagen a 300 ppp</translation>
    </message>
    <message>
        <source>Vector drawing</source>
        <translation>Dibujo vectorial</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
</context>
<context>
    <name>earmark::FileCommands</name>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>Añadir una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Añadir grabaciones</translation>
    </message>
    <message>
        <source>Choose a Folder to Search</source>
        <translation>Elegir una carpeta en la que buscar</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>Localizar audio</translation>
    </message>
    <message>
        <source>Missing recordings found in %1: %2.</source>
        <translation>Grabaciones que faltaban encontradas en %1: %2.</translation>
    </message>
    <message>
        <source>Import a Folder of Labels</source>
        <translation>Importar una carpeta de etiquetas</translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation>Guardar modelo</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>earmark::FramePreview</name>
    <message>
        <source>Spectrogram around the frame</source>
        <translation>Espectrograma en torno a la trama</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Point at a frame to see its spectrogram.
Click it to hear it.</source>
        <translation>Apunte a una trama para ver su espectrograma.
Haga clic para oírla.</translation>
    </message>
</context>
<context>
    <name>earmark::FrequencyRuler</name>
    <message>
        <source>Frequency ruler</source>
        <translation>Regla de frecuencia</translation>
    </message>
    <message>
        <source>Turn the wheel or drag over a band to zoom.
Hold Shift to scroll instead.
Double-click to show all frequencies.</source>
        <translation>Gire la rueda o arrastre sobre una banda para ampliar.
Mantenga pulsada Mayús para desplazarse.
Haga doble clic para mostrar todas las frecuencias.</translation>
    </message>
</context>
<context>
    <name>earmark::GridWindow</name>
    <message>
        <source>Tick</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Leave Unanswered</source>
        <translation>Dejar sin responder</translation>
    </message>
    <message>
        <source>Tick All in View</source>
        <translation>Marcar todo lo visible</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Show in the Timeline</source>
        <translation>Mostrar en la línea de tiempo</translation>
    </message>
    <message>
        <source>Find or Add a Class…</source>
        <translation>Buscar o añadir una clase…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Close the Grid</source>
        <translation>Cerrar la cuadrícula</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Aún sin clase</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation>Mayor confianza primero</translation>
    </message>
    <message>
        <source>Least confident first</source>
        <translation>Menor confianza primero</translation>
    </message>
    <message>
        <source>The first %L1 open proposals of</source>
        <translation>Las primeras %L1 propuestas pendientes de</translation>
    </message>
    <message>
        <source>Open proposals (%L1) of</source>
        <translation>Propuestas pendientes (%L1) de</translation>
    </message>
    <message>
        <source>Sounds like the first, from %1 at %2. Label them as</source>
        <translation>Sonidos como el primero, de %1 en %2. Etiquetarlos como</translation>
    </message>
    <message>
        <source>Searching all recordings…
The first search takes longer, because it indexes them.</source>
        <translation>Buscando en todas las grabaciones…
La primera búsqueda tarda más, porque las indexa.</translation>
    </message>
    <message>
        <source>There are no proposals yet. Train a model, or select a sound in the timeline and find similar ones.</source>
        <translation>Aún no hay propuestas. Entrene un modelo, o seleccione un sonido en la línea de tiempo y busque otros similares.</translation>
    </message>
    <message>
        <source>Choose a class.</source>
        <translation>Elija una clase.</translation>
    </message>
    <message>
        <source>No proposal of this class is open. Choose another class.</source>
        <translation>No hay propuestas pendientes de esta clase. Elija otra.</translation>
    </message>
    <message>
        <source>Similar Sounds – Earmark</source>
        <translation>Sonidos similares – Earmark</translation>
    </message>
    <message>
        <source>Proposals – Earmark</source>
        <translation>Propuestas – Earmark</translation>
    </message>
    <message>
        <source>Click to tick, cross out or clear, and right-click to play. Or press %1 to tick, %2 to cross out, %3 to play, %4 for the timeline, and %5 to apply.</source>
        <translation>Haga clic para marcar, tachar o borrar, y clic derecho para reproducir. O pulse %1 para marcar, %2 para tachar, %3 para reproducir, %4 para la línea de tiempo y %5 para aplicar.</translation>
    </message>
    <message>
        <source>Apply (%L1)</source>
        <translation>Aplicar (%L1)</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>Nombrar el sonido</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>Elegir clase</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Answer in the Grid</source>
        <translation>Responder en la cuadrícula</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Labelled %L1 and rejected %L2 as “%3”.</source>
        <translation>Como «%3», etiquetados: %L1; rechazados: %L2.</translation>
    </message>
</context>
<context>
    <name>earmark::GuideBar</name>
    <message>
        <source>Next &amp;Unchecked Recording</source>
        <translation>Siguiente grabación sin &amp;verificar</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Start by dropping recordings on this window, or add them from the File menu.</source>
        <translation>Para empezar, suelte grabaciones en esta ventana o añádalas desde el menú Archivo.</translation>
    </message>
    <message>
        <source>The model is being updated. You can go on meanwhile.</source>
        <translation>El modelo se está actualizando. Puede continuar mientras tanto.</translation>
    </message>
    <message>
        <source>No predictions. %1</source>
        <translation>Sin predicciones. %1</translation>
    </message>
    <message>
        <source>The model is listening to this recording…</source>
        <translation>El modelo está escuchando esta grabación…</translation>
    </message>
    <message>
        <source>%1 goes back to the passage that you were reviewing, and %2 leaves the queue.</source>
        <translation>%1 vuelve al pasaje que estaba revisando y %2 sale de la cola.</translation>
    </message>
    <message>
        <source>Drag over a sound in the marked passage, and press %1 to name it. If it has none that you want, press %2 to skip it.</source>
        <translation>Arrastre sobre un sonido del pasaje marcado y pulse %1 para nombrarlo. Si no hay ninguno que le interese, pulse %2 para omitirlo.</translation>
    </message>
    <message>
        <source>Proposals here: %1. %2 accepts, %3 rejects, a digit corrects the class, %4 skips.</source>
        <translation>Propuestas aquí: %1. %2 acepta, %3 rechaza, un dígito corrige la clase y %4 omite.</translation>
    </message>
    <message>
        <source>Draw what the model missed, and press %1 to finish the passage. %2 teaches the model your corrections in seconds.</source>
        <translation>Dibuje lo que el modelo omitió y pulse %1 para terminar el pasaje. %2 enseña sus correcciones al modelo en segundos.</translation>
    </message>
    <message>
        <source>That is enough for a first model, which will then propose the labels: press %1. Or label on, and finish each passage with %2.</source>
        <translation>Ya basta para un primer modelo, que luego propondrá las etiquetas: pulse %1. O siga etiquetando y termine cada pasaje con %2.</translation>
    </message>
    <message>
        <source>Label every sound in the marked passage: drag, then press its digit or %1. %2 finishes the passage, and %3 finds similar sounds.</source>
        <translation>Etiquete todos los sonidos del pasaje marcado: arrastre y pulse su dígito o %1. %2 termina el pasaje y %3 busca sonidos similares.</translation>
    </message>
    <message>
        <source>Press %1, and the review queue picks varied passages for you to label. Or add a class and label anywhere, or import labels from the File menu.</source>
        <translation>Pulse %1 y la cola de revisión elegirá pasajes variados para etiquetar. O añada una clase y etiquete donde quiera, o importe etiquetas desde el menú Archivo.</translation>
    </message>
    <message>
        <source>A model is training. Its predictions will appear in the lanes.</source>
        <translation>Se está entrenando un modelo. Sus predicciones aparecerán en los carriles.</translation>
    </message>
    <message>
        <source>This recording is fully labelled. Train a model to have it propose events in the others.</source>
        <translation>Esta grabación está totalmente etiquetada. Entrene un modelo para que proponga eventos en las demás.</translation>
    </message>
    <message>
        <source>Drag in a lane to label a sound, and press %1 where all are labelled. Or press %2 to be led through varied passages. Then train a model.</source>
        <translation>Arrastre en un carril para etiquetar un sonido y pulse %1 donde estén todos etiquetados. O pulse %2 para recorrer pasajes variados. Después, entrene un modelo.</translation>
    </message>
    <message>
        <source>Proposals to review: %1. %2 selects the next, %3 plays, %4 accepts, %5 rejects, and %6 updates the model.</source>
        <translation>Propuestas por revisar: %1. %2 selecciona la siguiente, %3 reproduce, %4 acepta, %5 rechaza y %6 actualiza el modelo.</translation>
    </message>
    <message>
        <source>This recording is fully checked. %1 leads to the passages that teach the model most, and %2 updates it with your corrections.</source>
        <translation>Esta grabación está totalmente verificada. %1 lleva a los pasajes que más enseñan al modelo y %2 lo actualiza con sus correcciones.</translation>
    </message>
    <message>
        <source>No proposal is open. Draw what the model missed, press %1 to mark the time as checked, and %2 to update the model.</source>
        <translation>No hay propuestas pendientes. Dibuje lo que el modelo omitió, pulse %1 para marcar el tiempo como verificado y %2 para actualizar el modelo.</translation>
    </message>
    <message>
        <source>Show Training…</source>
        <translation>Ver entrenamiento…</translation>
    </message>
    <message>
        <source>Train Again…</source>
        <translation>Reentrenar…</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Entrenar…</translation>
    </message>
</context>
<context>
    <name>earmark::ImportDialog</name>
    <message>
        <source>&amp;Every event in these recordings is labelled, so mark them as checked</source>
        <translation>&amp;Todos los eventos de estas grabaciones están etiquetados: marcarlas como verificadas</translation>
    </message>
    <message>
        <source>Import the detector&apos;s output as &amp;labels, without review</source>
        <translation>Importar la salida del detector como &amp;etiquetas, sin revisión</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vista previa</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>Arc&amp;hivos</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>&amp;Grabaciones</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>&amp;Clases</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>These files hold no events and no tags.</source>
        <translation>Estos archivos no contienen eventos ni rótulos.</translation>
    </message>
    <message>
        <source>Assi&amp;gn the selected rows to:</source>
        <translation>Asignar las &amp;filas seleccionadas a:</translation>
    </message>
    <message>
        <source>These files name no audio.</source>
        <translation>Estos archivos no nombran ningún audio.</translation>
    </message>
    <message>
        <source>These files name no classes.</source>
        <translation>Estos archivos no nombran ninguna clase.</translation>
    </message>
    <message>
        <source>Now only for the files whose format is complete by convention.</source>
        <translation>Ahora, solo para los archivos cuyo formato es completo por convención.</translation>
    </message>
    <message>
        <source>In checked time, what is not labelled counts as absent.</source>
        <translation>En el tiempo verificado, lo que no está etiquetado cuenta como ausente.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 (%L2 of %L3)</source>
        <translation>%1 (%L2 de %L3)</translation>
    </message>
    <message>
        <source>rows in all</source>
        <translation>filas en total</translation>
    </message>
    <message>
        <source>Nothing here has a recording to go to.</source>
        <translation>Nada de esto tiene una grabación de destino.</translation>
    </message>
</context>
<context>
    <name>earmark::IndexedTask</name>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexando</translation>
    </message>
</context>
<context>
    <name>earmark::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>earmark::KeyBindings</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>earmark::KeysDialog</name>
    <message>
        <source>To change a key, double-click its command and press the new one.</source>
        <translation>Para cambiar una tecla, haga doble clic en su comando y pulse la nueva.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>&amp;New key:</source>
        <translation>&amp;Nueva tecla:</translation>
    </message>
    <message>
        <source>No &amp;Key</source>
        <translation>&amp;Sin tecla</translation>
    </message>
    <message>
        <source>De&amp;fault Key</source>
        <translation>Tecla &amp;predeterminada</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Saved. The key was taken from “%1”.</source>
        <translation>Guardado. Se le quitó la tecla a «%1».</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  o  </translation>
    </message>
</context>
<context>
    <name>earmark::LaneCommands</name>
    <message>
        <source>&amp;Raise Threshold</source>
        <translation>&amp;Subir el umbral</translation>
    </message>
    <message>
        <source>&amp;Lower Threshold</source>
        <translation>&amp;Bajar el umbral</translation>
    </message>
    <message>
        <source>Get fewer proposals of the current class</source>
        <translation>Obtener menos propuestas de la clase actual</translation>
    </message>
    <message>
        <source>Get more proposals of the current class</source>
        <translation>Obtener más propuestas de la clase actual</translation>
    </message>
    <message>
        <source>Reset &amp;Threshold</source>
        <translation>&amp;Restablecer el umbral</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own threshold for the current class</source>
        <translation>Volver al umbral propio del modelo para la clase actual</translation>
    </message>
    <message>
        <source>C&amp;ompact Lanes</source>
        <translation>Carriles &amp;compactos</translation>
    </message>
    <message>
        <source>Make the lanes lower, so that more of them fit</source>
        <translation>Reducir la altura de los carriles para que quepan más</translation>
    </message>
    <message>
        <source>Hide &amp;Empty Lanes</source>
        <translation>&amp;Ocultar carriles vacíos</translation>
    </message>
    <message>
        <source>Hide the classes that have no event or proposal in this recording</source>
        <translation>Ocultar las clases sin eventos ni propuestas en esta grabación</translation>
    </message>
    <message>
        <source>The threshold of “%1” is %2.</source>
        <translation>El umbral de «%1» es %2.</translation>
    </message>
</context>
<context>
    <name>earmark::LanesView</name>
    <message>
        <source>Class lanes</source>
        <translation>Carriles de clases</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>Aún no hay clases</translation>
    </message>
    <message>
        <source>Add a class for each kind of sound that you want to label. Then drag in its lane to draw an event.</source>
        <translation>Añada una clase por cada tipo de sonido que quiera etiquetar. Luego arrastre en su carril para dibujar un evento.</translation>
    </message>
    <message>
        <source>Threshold %L1. Drag it up or down.</source>
        <translation>Umbral %L1. Arrástrelo hacia arriba o hacia abajo.</translation>
    </message>
    <message>
        <source>Open proposal, confidence %L1</source>
        <translation>Propuesta pendiente, confianza %L1</translation>
    </message>
    <message>
        <source>Reviewed proposal, confidence %L1</source>
        <translation>Propuesta revisada, confianza %L1</translation>
    </message>
</context>
<context>
    <name>earmark::LearningCurveDialog</name>
    <message>
        <source>Validation F1</source>
        <translation>F1 de validación</translation>
    </message>
    <message>
        <source>Minutes of labelled audio</source>
        <translation>Minutos de audio etiquetado</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Does more labelling still help? Models are being trained on growing parts of your labels to find out.

That takes minutes, and you can go on labelling.</source>
        <translation>¿Todavía ayuda etiquetar más? Para averiguarlo, se están entrenando modelos con porciones crecientes de sus etiquetas.

Tarda unos minutos, y puede seguir etiquetando.</translation>
    </message>
    <message>
        <source>Learning Curve – Earmark</source>
        <translation>Curva de aprendizaje – Earmark</translation>
    </message>
</context>
<context>
    <name>earmark::Legend</name>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>A person has labelled this sound.</source>
        <translation>Una persona ha etiquetado este sonido.</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Every sound of this class is labelled here. The rest counts as absent.</source>
        <translation>Aquí están etiquetados todos los sonidos de esta clase. El resto cuenta como ausente.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Nobody has looked for this class here, so training leaves it out.</source>
        <translation>Nadie ha buscado esta clase aquí, así que el entrenamiento lo omite.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Propuesta</translation>
    </message>
    <message>
        <source>The model hears this class here. Accept it or reject it.</source>
        <translation>El modelo oye esta clase aquí. Acéptela o rechácela.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisada</translation>
    </message>
    <message>
        <source>A proposal in time that is labelled or checked.</source>
        <translation>Una propuesta en tiempo etiquetado o verificado.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>How sure the model is. It proposes what rises above the dotted threshold.</source>
        <translation>Lo seguro que está el modelo. Propone lo que supera el umbral punteado.</translation>
    </message>
    <message>
        <source>Sticky: %1</source>
        <translation>Fija: %1</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>Selección: %L1</translation>
    </message>
    <message>
        <source>Drag in a lane to draw an event</source>
        <translation>Arrastre en un carril para dibujar un evento</translation>
    </message>
</context>
<context>
    <name>earmark::LossCurvesPage</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>&amp;Logarítmica</translation>
    </message>
    <message>
        <source>&amp;Overlay these runs:</source>
        <translation>&amp;Superponer:</translation>
    </message>
</context>
<context>
    <name>earmark::MapPage</name>
    <message>
        <source>&amp;Layer:</source>
        <translation>C&amp;apa:</translation>
    </message>
    <message>
        <source>Perple&amp;xity:</source>
        <translation>Perple&amp;jidad:</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Label: %1. Model finds: %2.</source>
        <translation>Etiqueta: %1. El modelo encuentra: %2.</translation>
    </message>
</context>
<context>
    <name>earmark::MergeDialog</name>
    <message>
        <source>Two names for the &amp;same sound: time stays checked if either was looked for</source>
        <translation>Dos nombres del &amp;mismo sonido: el tiempo sigue verificado si se buscó cualquiera de ellos</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>Unir clases</translation>
    </message>
    <message>
        <source>&amp;Different sounds: time stays checked only if both were looked for</source>
        <translation>Sonidos &amp;distintos: el tiempo sigue verificado solo si se buscaron ambos</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Unir</translation>
    </message>
    <message>
        <source>In all recordings, give the events and tags of “%1” to:</source>
        <translation>En todas las grabaciones, pasar los eventos y rótulos de «%1» a:</translation>
    </message>
</context>
<context>
    <name>earmark::MistakesPage</name>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>Las peores omisiones</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>Las peores falsas alarmas</translation>
    </message>
</context>
<context>
    <name>earmark::ModelChooser</name>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation>%1 (activo)</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>Otro archivo…</translation>
    </message>
</context>
<context>
    <name>earmark::ModelPage</name>
    <message>
        <source>The model lacks %1 of the project&apos;s %2 classes, so their events count as missed.</source>
        <translation>Al modelo le faltan %1 de las %2 clases del proyecto, así que sus eventos cuentan como omitidos.</translation>
    </message>
    <message>
        <source>its scores did not stay in the cache folder</source>
        <translation>sus puntuaciones no se conservaron en la carpeta de caché</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>earmark::NetworkPage</name>
    <message>
        <source>&amp;Figure:</source>
        <translation>&amp;Figura:</translation>
    </message>
</context>
<context>
    <name>earmark::NewRunPage</name>
    <message>
        <source>Settings (*.json);;All files (*)</source>
        <translation>Ajustes (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Iniciar entrenamiento</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>&amp;Cargar ajustes…</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>Cargar ajustes</translation>
    </message>
    <message>
        <source>S&amp;ave Settings…</source>
        <translation>&amp;Guardar ajustes…</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>Guardar ajustes</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>Copiar co&amp;mando</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Copiar comando</translation>
    </message>
    <message>
        <source>Preview Scenes</source>
        <translation>Previsualizar escenas</translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation>&amp;Añadir a la cola</translation>
    </message>
    <message>
        <source>&amp;Start Training</source>
        <translation>&amp;Iniciar entrenamiento</translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <translation>Se cargó %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
</context>
<context>
    <name>earmark::NudgeCommands</name>
    <message>
        <source>Nudge Start Earlier</source>
        <translation>Adelantar el inicio</translation>
    </message>
    <message>
        <source>Nudge Start Later</source>
        <translation>Retrasar el inicio</translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>Retrasar</translation>
    </message>
    <message>
        <source>Nudge End Earlier</source>
        <translation>Adelantar el fin</translation>
    </message>
    <message>
        <source>Nudge End Later</source>
        <translation>Retrasar el fin</translation>
    </message>
    <message>
        <source>%1, Large Step</source>
        <translation>%1, paso grande</translation>
    </message>
    <message>
        <source>Change the selected events by ten pixels</source>
        <translation>Modificar en diez píxeles los eventos seleccionados</translation>
    </message>
    <message>
        <source>Change the selected events by one pixel</source>
        <translation>Modificar en un píxel los eventos seleccionados</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Accept and Nudge</source>
        <translation>Aceptar y desplazar</translation>
    </message>
    <message>
        <source>Accepted %L1 with a changed edge.</source>
        <translation>Aceptadas con un borde modificado: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation>Vista general de la grabación</translation>
    </message>
    <message>
        <source>The whole recording. Click or drag to move the view.</source>
        <translation>La grabación entera. Haga clic o arrastre para mover la vista.</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Grabación entera</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Verificado</translation>
    </message>
</context>
<context>
    <name>earmark::PassageQueue</name>
    <message>
        <source>Review &amp;Queue</source>
        <translation>&amp;Cola de revisión</translation>
    </message>
    <message>
        <source>Review the passages that teach a model most, or hear the current one again</source>
        <translation>Revisar los pasajes que más enseñan a un modelo, o volver a oír el actual</translation>
    </message>
    <message>
        <source>&amp;Finish Passage</source>
        <translation>&amp;Terminar pasaje</translation>
    </message>
    <message>
        <source>Say that every sound in the passage is labelled, and go to the next</source>
        <translation>Indicar que todos los sonidos del pasaje están etiquetados e ir al siguiente</translation>
    </message>
    <message>
        <source>S&amp;kip Passage</source>
        <translation>&amp;Omitir pasaje</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Leave the passage unchecked, and go to the next</source>
        <translation>Dejar el pasaje sin verificar e ir al siguiente</translation>
    </message>
    <message>
        <source>Skip Passage</source>
        <translation>Omitir pasaje</translation>
    </message>
    <message>
        <source>Check Finished Passages for &amp;New Classes</source>
        <translation>Verificar los pasajes terminados para las clases &amp;nuevas</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>Marcar como verificado</translation>
    </message>
    <message>
        <source>Say that the finished passages hold no unlabelled sound of a class that was added since</source>
        <translation>Indicar que los pasajes terminados no contienen sonidos sin etiquetar de clases añadidas después</translation>
    </message>
    <message>
        <source>&amp;Leave the Queue</source>
        <translation>&amp;Salir de la cola</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stop reviewing passages</source>
        <translation>Dejar de revisar pasajes</translation>
    </message>
    <message>
        <source>Picking passages</source>
        <translation>Eligiendo pasajes</translation>
    </message>
    <message>
        <source>Finish Passage</source>
        <translation>Terminar pasaje</translation>
    </message>
    <message>
        <source>There is no class yet, so the passage is checked for none.</source>
        <translation>Aún no hay clases, así que el pasaje no queda verificado para ninguna.</translation>
    </message>
    <message>
        <source>Finished the passage: it is checked for all classes.</source>
        <translation>Pasaje terminado: queda verificado para todas las clases.</translation>
    </message>
    <message>
        <source>Finished the passage. Proposals that stay open, and teach nothing: %L1.</source>
        <translation>Pasaje terminado. Propuestas que siguen pendientes y no enseñan nada: %L1.</translation>
    </message>
    <message>
        <source>Check for New Classes</source>
        <translation>Verificar para clases nuevas</translation>
    </message>
    <message>
        <source>Finished passages that are now checked for the newer classes too: %L1.</source>
        <translation>Pasajes terminados que ahora también están verificados para las clases nuevas: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceList</name>
    <message>
        <source>There are none.</source>
        <translation>No hay nada.</translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation>los primeros %L1 de %L2</translation>
    </message>
    <message>
        <source>%1 (%2). Click one, or press Enter, to open and play it.</source>
        <translation>%1 (%2). Haga clic en uno, o pulse Intro, para abrirlo y reproducirlo.</translation>
    </message>
    <message>
        <source>%1 in all classes, the worst first</source>
        <translation>%1 en todas las clases, de peor a mejor</translation>
    </message>
    <message>
        <source>Places of “%1”, the worst first</source>
        <translation>Tramos de «%1», de peor a mejor</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Tramos</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceTable</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>earmark::PlanePage</name>
    <message>
        <source>Forward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Unidas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>O&amp;utputs:</source>
        <translation>Sali&amp;das:</translation>
    </message>
    <message>
        <source>Colour &amp;by:</source>
        <translation>C&amp;olorear por:</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackCommands</name>
    <message>
        <source>Play the selection, or from the cursor; or stop</source>
        <translation>Reproducir la selección o desde el cursor, o detener</translation>
    </message>
    <message>
        <source>Play &amp;Event</source>
        <translation>Reproducir &amp;evento</translation>
    </message>
    <message>
        <source>Play the selected event, or else the one at or after the cursor</source>
        <translation>Reproducir el evento seleccionado o, si no lo hay, el que está en el cursor o después</translation>
    </message>
    <message>
        <source>Play Only the &amp;Band</source>
        <translation>Reproducir solo la &amp;banda</translation>
    </message>
    <message>
        <source>Play only the frequencies of the selected box</source>
        <translation>Reproducir solo las frecuencias del recuadro seleccionado</translation>
    </message>
    <message>
        <source>Play the &amp;View</source>
        <translation>Reproducir la &amp;vista</translation>
    </message>
    <message>
        <source>Play the time that is in view</source>
        <translation>Reproducir el tiempo visible</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>B&amp;ucle</translation>
    </message>
    <message>
        <source>Repeat what is played</source>
        <translation>Repetir lo que se reproduce</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>Reproducir más despacio</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rá&amp;pido</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Reproducir más rápido</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>Velocidad &amp;normal</translation>
    </message>
    <message>
        <source>Play at the speed of the recording</source>
        <translation>Reproducir a la velocidad de la grabación</translation>
    </message>
    <message>
        <source>&amp;Keep Pitch</source>
        <translation>Mantener &amp;tono</translation>
    </message>
    <message>
        <source>Keep pitch</source>
        <translation>Mantener tono</translation>
    </message>
    <message>
        <source>Change the speed without changing the pitch</source>
        <translation>Cambiar la velocidad sin cambiar el tono</translation>
    </message>
    <message>
        <source>Lou&amp;der</source>
        <translation>&amp;Subir volumen</translation>
    </message>
    <message>
        <source>Raise the playback gain</source>
        <translation>Aumentar la ganancia de reproducción</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>Ba&amp;jar volumen</translation>
    </message>
    <message>
        <source>Lower the playback gain</source>
        <translation>Reducir la ganancia de reproducción</translation>
    </message>
    <message>
        <source>Normal &amp;Gain</source>
        <translation>&amp;Ganancia normal</translation>
    </message>
    <message>
        <source>Play at the level of the recording</source>
        <translation>Reproducir al nivel de la grabación</translation>
    </message>
    <message>
        <source>There is no event at or after the cursor.</source>
        <translation>No hay ningún evento en el cursor ni después.</translation>
    </message>
    <message>
        <source>This band is too high to hear. Play it more slowly, with Keep Pitch off.</source>
        <translation>Esta banda es demasiado aguda para oírla. Reprodúzcala más despacio, con Mantener tono desactivado.</translation>
    </message>
    <message>
        <source>This band is too low to hear. Play it faster, with Keep Pitch off.</source>
        <translation>Esta banda es demasiado grave para oírla. Reprodúzcala más rápido, con Mantener tono desactivado.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackSettings</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation>Ganancia de reproducción</translation>
    </message>
    <message>
        <source>Playback gain; click for 0 dB</source>
        <translation>Ganancia de reproducción; haga clic para 0 dB</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>+%L1 dB</source>
        <translation>+%L1 dB</translation>
    </message>
    <message>
        <source>%L1 dB</source>
        <translation>%L1 dB</translation>
    </message>
</context>
<context>
    <name>earmark::PredictionLoader</name>
    <message>
        <source>Detection was cancelled. It starts again when you come back to this recording.</source>
        <translation>Se canceló la detección. Se reiniciará cuando vuelva a esta grabación.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message>
        <source>The model has changed on disk.</source>
        <translation>El modelo ha cambiado en el disco.</translation>
    </message>
</context>
<context>
    <name>earmark::ProbeControls</name>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Rarest class</source>
        <translation>Clase más rara</translation>
    </message>
    <message>
        <source>What becomes of a frame in which several classes are labelled</source>
        <translation>Qué se hace con una trama en la que hay varias clases etiquetadas</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>&amp;Clases:</translation>
    </message>
    <message>
        <source>O&amp;verlaps:</source>
        <translation>&amp;Solapamientos:</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>T&amp;ramas:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>Semi&amp;lla:</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Sin evento</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2, and no event</source>
        <translation>%1 de %2, y sin evento</translation>
    </message>
    <message>
        <source>No class is chosen, so there are no frames to show.</source>
        <translation>No hay ninguna clase elegida, así que no hay tramas que mostrar.</translation>
    </message>
</context>
<context>
    <name>earmark::ProjectWindow</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>ROC and Precision</source>
        <translation>ROC y precisión</translation>
    </message>
    <message>
        <source>PSDS</source>
        <translation>PSDS</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Worst Errors</source>
        <translation>Peores errores</translation>
    </message>
    <message>
        <source>Two Models</source>
        <translation>Dos modelos</translation>
    </message>
    <message>
        <source>Two Annotators</source>
        <translation>Dos anotadores</translation>
    </message>
    <message>
        <source>Forward and Backward</source>
        <translation>Adelante y atrás</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Gradients and Filters</source>
        <translation>Gradientes y filtros</translation>
    </message>
    <message>
        <source>Loss Curves</source>
        <translation>Curvas de pérdida</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Re&amp;producción</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>&amp;Grabación</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Second &amp;Window on This Project</source>
        <translation>Segunda &amp;ventana de este proyecto</translation>
    </message>
    <message>
        <source>New &amp;Demo Project</source>
        <translation>Nuevo proyecto de &amp;demostración</translation>
    </message>
    <message>
        <source>Add &amp;Recordings…</source>
        <translation>Añadir &amp;grabaciones…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>Añadir car&amp;peta…</translation>
    </message>
    <message>
        <source>Add and &amp;Tag by Folder…</source>
        <translation>Añadir y &amp;rotular por carpeta…</translation>
    </message>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>&amp;Importar etiquetas…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Import a Folder of La&amp;bels…</source>
        <translation>Importar una carpeta de e&amp;tiquetas…</translation>
    </message>
    <message>
        <source>&amp;Export Labels…</source>
        <translation>&amp;Exportar etiquetas…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Save Model with These Thresholds…</source>
        <translation>&amp;Guardar el modelo con estos umbrales…</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Runs and Models…</source>
        <translation>E&amp;jecuciones y modelos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Analyse…</source>
        <translation>&amp;Analizar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Use a Model File…</source>
        <translation>&amp;Usar un archivo de modelo…</translation>
    </message>
    <message>
        <source>About Earmark</source>
        <translation>Acerca de Earmark</translation>
    </message>
    <message>
        <source>Earmark %1 finds overlapping sound events in recordings.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Earmark %1 encuentra eventos sonoros solapados en grabaciones.

Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Teclas…</translation>
    </message>
    <message>
        <source>&amp;About Earmark</source>
        <translation>&amp;Acerca de Earmark</translation>
    </message>
    <message>
        <source>Review Queue</source>
        <translation>Cola de revisión</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>Etiquetas dudosas</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation>&amp;Buscar similares</translation>
    </message>
    <message>
        <source>&amp;Grid of Proposals</source>
        <translation>Cuadrícula de &amp;propuestas</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Back to the Gr&amp;id</source>
        <translation>Vo&amp;lver a la cuadrícula</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Learning &amp;Curve…</source>
        <translation>Curva de &amp;aprendizaje…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Select one sound first: an event that is not a point, a proposal, or a range.</source>
        <translation>Seleccione primero un sonido: un evento que no sea un punto, una propuesta o un intervalo.</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Entrenar…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Audio…</source>
        <translation>&amp;Localizar el audio que falta…</translation>
    </message>
    <message>
        <source>%1 – Earmark</source>
        <translation>%1 – Earmark</translation>
    </message>
    <message>
        <source>Nothing Was Changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation>Ir a la línea de tiempo</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Model Scores</source>
        <translation>Puntuaciones del modelo</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Seudoetiquetas</translation>
    </message>
    <message>
        <source>Every edit is saved at once in %1</source>
        <translation>Cada cambio se guarda al instante en %1</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Fusionar…</translation>
    </message>
    <message>
        <source>&amp;Your Name…</source>
        <translation>Su no&amp;mbre…</translation>
    </message>
    <message>
        <source>&amp;Detect in Folders…</source>
        <translation>&amp;Detectar en carpetas…</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Discrepancias</translation>
    </message>
</context>
<context>
    <name>earmark::PsdsPage</name>
    <message>
        <source>Errors at the present thresholds, the worst first</source>
        <translation>Errores con los umbrales actuales, de peor a mejor</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelModel</name>
    <message>
        <source>(not in this project)</source>
        <translation>(no está en este proyecto)</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Conjetura</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelPanel</name>
    <message>
        <source>No pseudo-labels.
Only the weak recipe makes them, from unlabelled audio.</source>
        <translation>No hay seudoetiquetas.
Solo las crea la receta débil, a partir de audio sin etiquetar.</translation>
    </message>
    <message>
        <source>Filter by class</source>
        <translation>Filtrar por clase</translation>
    </message>
    <message>
        <source>The project has no model yet.</source>
        <translation>El proyecto aún no tiene modelo.</translation>
    </message>
    <message>
        <source>Guesses of “%1”, not labels. Double-click one to hear it.</source>
        <translation>Conjeturas de «%1», no etiquetas. Haga doble clic en una para oírla.</translation>
    </message>
    <message>
        <source>All classes (%L1)</source>
        <translation>Todas las clases (%L1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Seudoetiquetas</translation>
    </message>
</context>
<context>
    <name>earmark::QueuePanel</name>
    <message>
        <source>Passages finished: %L1 (%2).</source>
        <translation>Pasajes terminados: %L1 (%2).</translation>
    </message>
    <message>
        <source>Picking: %1</source>
        <translation>Eligiendo: %1</translation>
    </message>
    <message>
        <source>Add recordings first.</source>
        <translation>Añada grabaciones primero.</translation>
    </message>
    <message>
        <source>%1 picks the passages that will teach a model most.</source>
        <translation>%1 elige los pasajes que más enseñarán a un modelo.</translation>
    </message>
    <message>
        <source>Looking for the passages that will teach a model most…</source>
        <translation>Buscando los pasajes que más enseñarán a un modelo…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>No passage is left: all audio outside the validation and test splits is checked or skipped.</source>
        <translation>No quedan pasajes: todo el audio fuera de las particiones de validación y de prueba está verificado u omitido.</translation>
    </message>
    <message>
        <source>Finished before the newest class: %L1. Are they free of it?</source>
        <translation>Terminados antes de la clase más reciente: %L1. ¿Están libres de ella?</translation>
    </message>
</context>
<context>
    <name>earmark::QuickUpdate</name>
    <message>
        <source>&amp;Quick Update</source>
        <translation>Actualización rá&amp;pida</translation>
    </message>
    <message>
        <source>Re&amp;vert the Update</source>
        <translation>&amp;Revertir la actualización</translation>
    </message>
    <message>
        <source>Teach the model your corrections in a few seconds</source>
        <translation>Enseñar sus correcciones al modelo en unos segundos</translation>
    </message>
    <message>
        <source>A quick update improves a model, so train one first.</source>
        <translation>Una actualización rápida mejora un modelo, así que entrene uno primero.</translation>
    </message>
    <message>
        <source>Reverting</source>
        <translation>Revirtiendo</translation>
    </message>
    <message>
        <source>Updating the model</source>
        <translation>Actualizando el modelo</translation>
    </message>
    <message>
        <source>The update was cancelled.</source>
        <translation>Se canceló la actualización.</translation>
    </message>
    <message>
        <source>The model is unchanged</source>
        <translation>El modelo no ha cambiado</translation>
    </message>
    <message>
        <source>The model is again as it was before the update.</source>
        <translation>El modelo vuelve a estar como antes de la actualización.</translation>
    </message>
    <message>
        <source>Updated the model in %1 s; %2 takes that back.</source>
        <translation>Modelo actualizado en %1 s; %2 lo revierte.</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingList</name>
    <message>
        <source>No recordings to show.
Drop audio files or folders here.</source>
        <translation>No hay grabaciones que mostrar.
Suelte aquí archivos de audio o carpetas.</translation>
    </message>
    <message>
        <source>Filter by name, split or group</source>
        <translation>Filtrar por nombre, partición o grupo</translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation>Grabación &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation>Grabación &amp;anterior</translation>
    </message>
    <message>
        <source>Move to the &amp;Training Split</source>
        <translation>Mover a la partición de &amp;entrenamiento</translation>
    </message>
    <message>
        <source>Move to the &amp;Validation Split</source>
        <translation>Mover a la partición de &amp;validación</translation>
    </message>
    <message>
        <source>Move to the Te&amp;st Split</source>
        <translation>Mover a la partición de &amp;prueba</translation>
    </message>
    <message>
        <source>Set &amp;Group…</source>
        <translation>Definir &amp;grupo…</translation>
    </message>
    <message>
        <source>&amp;Remove from Project</source>
        <translation>&amp;Quitar del proyecto</translation>
    </message>
    <message>
        <source>Change Split</source>
        <translation>Cambiar partición</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Cambiar grupo</translation>
    </message>
    <message>
        <source>Set Group</source>
        <translation>Definir grupo</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.
Group (empty for none):</source>
        <translation>Las grabaciones de un grupo, como un sitio, comparten partición.
Grupo (vacío para ninguno):</translation>
    </message>
    <message>
        <source>Remove the selected recordings (%1) and their events (%2) from the project?
The audio files stay.</source>
        <translation>¿Desea quitar del proyecto las grabaciones seleccionadas (%1) y sus eventos (%2)?
Los archivos de audio se conservan.</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>Quitar grabaciones</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingModel</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>bloques</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Models learn from train, are tuned on validation, and are scored on test.
Training gives each newly labelled recording a split, which then stays.</source>
        <translation>Los modelos aprenden de la partición de entrenamiento, se ajustan con la de validación y se evalúan con la de prueba.
El entrenamiento asigna a cada grabación recién etiquetada una partición, que ya no cambia.</translation>
    </message>
</context>
<context>
    <name>earmark::ReportTableView</name>
    <message>
        <source>Copy Table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>No hay nada que mostrar.</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>A click sorts, as does Ctrl+S in a column.</source>
        <translation>Un clic ordena, igual que Ctrl+S en una columna.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
</context>
<context>
    <name>earmark::ReviewCommands</name>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>Make events of the selected proposals</source>
        <translation>Convertir en eventos las propuestas seleccionadas</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Recha&amp;zar</translation>
    </message>
    <message>
        <source>Say that the selected proposals are wrong</source>
        <translation>Indicar que las propuestas seleccionadas son erróneas</translation>
    </message>
    <message>
        <source>&amp;Next Proposal</source>
        <translation>Propuesta &amp;siguiente</translation>
    </message>
    <message>
        <source>Go to the next open proposal</source>
        <translation>Ir a la siguiente propuesta pendiente</translation>
    </message>
    <message>
        <source>&amp;Previous Proposal</source>
        <translation>Propuesta anter&amp;ior</translation>
    </message>
    <message>
        <source>Go to the previous open proposal</source>
        <translation>Ir a la anterior propuesta pendiente</translation>
    </message>
    <message>
        <source>Accepted %L1.</source>
        <translation>Aceptadas: %L1.</translation>
    </message>
    <message>
        <source>Rejected %L1.</source>
        <translation>Rechazadas: %L1.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accepted %L1 as “%2”.</source>
        <translation>Aceptadas como «%2»: %L1.</translation>
    </message>
    <message>
        <source>No proposal is open in this passage.</source>
        <translation>No hay propuestas pendientes en este pasaje.</translation>
    </message>
    <message>
        <source>No proposal is open in this recording.</source>
        <translation>No hay propuestas pendientes en esta grabación.</translation>
    </message>
    <message>
        <source>Proposals still open in this passage: %L1.</source>
        <translation>Propuestas aún pendientes en este pasaje: %L1.</translation>
    </message>
    <message>
        <source>Proposals still open in this recording: %L1.</source>
        <translation>Propuestas aún pendientes en esta grabación: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::RunCheck</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>1 event</source>
        <translation>1 evento</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 eventos</translation>
    </message>
    <message>
        <source>1 tag on %1</source>
        <translation>1 rótulo en %1</translation>
    </message>
    <message>
        <source>%1 tags on %2</source>
        <translation>%1 rótulos en %2</translation>
    </message>
    <message>
        <source>No examples</source>
        <translation>Sin ejemplos</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1 (%2 pasos)</translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation>Etapas: %1.</translation>
    </message>
    <message>
        <source>Unlabelled audio: %1.</source>
        <translation>Audio sin etiquetar: %1.</translation>
    </message>
    <message>
        <source>Estimated time: up to %1 on %2.</source>
        <translation>Tiempo estimado: hasta %1 en %2.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Each class&apos;s labels, and the time where it is known to be present / absent (m:ss):</source>
        <translation>Las etiquetas de cada clase y el tiempo en que consta como presente / ausente (m:ss):</translation>
    </message>
    <message>
        <source>Checking the labels and timing the network…</source>
        <translation>Comprobando las etiquetas y cronometrando la red…</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>Comprobando las etiquetas…</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>El proyecto aún no tiene clases.</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>No se pudo realizar la comprobación.</translation>
    </message>
    <message>
        <source>The run cannot start.</source>
        <translation>La ejecución no puede iniciarse.</translation>
    </message>
    <message>
        <source>%1
(not learned)</source>
        <translation>%1
(no se aprende)</translation>
    </message>
    <message>
        <source>The check found nothing wrong.</source>
        <translation>La comprobación no encontró problemas.</translation>
    </message>
</context>
<context>
    <name>earmark::RunDetails</name>
    <message>
        <source>Its messages and settings</source>
        <translation>Sus mensajes y ajustes</translation>
    </message>
    <message>
        <source>Select a run to see its curves.</source>
        <translation>Seleccione una ejecución para ver sus curvas.</translation>
    </message>
    <message>
        <source>This model has no curves.</source>
        <translation>Este modelo no tiene curvas.</translation>
    </message>
    <message>
        <source>This run has no model yet.</source>
        <translation>Esta ejecución aún no tiene modelo.</translation>
    </message>
    <message>
        <source>The model is that of step %1 of the last stage shown, trained on %2.</source>
        <translation>El modelo es el del paso %1 de la última etapa mostrada, entrenado en %2.</translation>
    </message>
    <message>
        <source>Pseudo-labels: %L1</source>
        <translation>Seudoetiquetas: %L1</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Ajustes predeterminados</translation>
    </message>
    <message>
        <source>Settings:
%1</source>
        <translation>Ajustes:
%1</translation>
    </message>
</context>
<context>
    <name>earmark::RunListModel</name>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Queued (%1)</source>
        <translation>En cola (%1)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin iniciar</translation>
    </message>
    <message>
        <source>Running elsewhere</source>
        <translation>En otro proceso</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Terminó antes</translation>
    </message>
    <message>
        <source>%1 × %L2</source>
        <translation>%1 × %L2</translation>
    </message>
    <message>
        <source>%1, transfer</source>
        <translation>%1, transferencia</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>F1 segmentos</translation>
    </message>
    <message>
        <source>Tagging F1</source>
        <translation>F1 rótulos</translation>
    </message>
    <message>
        <source>The model whose predictions the window shows.</source>
        <translation>El modelo cuyas predicciones muestra la ventana.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments, on validation as it was labelled at the time.</source>
        <translation>En porcentaje, sobre segmentos de 50 ms, en la validación tal como estaba etiquetada entonces.</translation>
    </message>
    <message>
        <source>In percent, over whole clips, on validation as it was labelled at the time.</source>
        <translation>En porcentaje, sobre clips enteros, en la validación tal como estaba etiquetada entonces.</translation>
    </message>
</context>
<context>
    <name>earmark::RunsPage</name>
    <message>
        <source>No runs yet. Start one under New Run, or add a model file.</source>
        <translation>Aún no hay ejecuciones. Inicie una en Nueva ejecución o añada un archivo de modelo.</translation>
    </message>
    <message>
        <source>Set &amp;Active</source>
        <translation>&amp;Activar</translation>
    </message>
    <message>
        <source>Re&amp;use Settings</source>
        <translation>Re&amp;usar ajustes</translation>
    </message>
    <message>
        <source>Anal&amp;yse…</source>
        <translation>Anali&amp;zar…</translation>
    </message>
    <message>
        <source>&amp;Pseudo-labels</source>
        <translation>&amp;Seudoetiquetas</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Add Model &amp;File…</source>
        <translation>Añadir &amp;modelo…</translation>
    </message>
    <message>
        <source>&amp;Compare Recipes…</source>
        <translation>&amp;Comparar recetas…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Add Model File</source>
        <translation>Añadir archivo de modelo</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Eliminar ejecución</translation>
    </message>
    <message>
        <source>“%1” is the active model. Set another one active first.</source>
        <translation>«%1» es el modelo activo. Active otro primero.</translation>
    </message>
    <message>
        <source>Remove “%1”, which has not started, and delete its settings file?</source>
        <translation>¿Desea quitar «%1», que no se ha iniciado, y eliminar su archivo de ajustes?</translation>
    </message>
    <message>
        <source>Delete “%1” with its model, settings and checkpoint? This cannot be undone.</source>
        <translation>¿Desea eliminar «%1» con su modelo, sus ajustes y su punto de control? No se puede deshacer.</translation>
    </message>
    <message>
        <source>“%1” has started meanwhile, and was not deleted.</source>
        <translation>«%1» se inició mientras tanto y no se eliminó.</translation>
    </message>
</context>
<context>
    <name>earmark::ScenePreview</name>
    <message>
        <source>Events lie %1 to %2 dB over a background.</source>
        <translation>Los eventos están de %1 a %2 dB sobre un fondo.</translation>
    </message>
    <message>
        <source>Events lie %1 to %2 dB over generated noise.</source>
        <translation>Los eventos están de %1 a %2 dB sobre ruido generado.</translation>
    </message>
    <message>
        <source>Classes: %1. Sounds: %2.</source>
        <translation>Clases: %1. Sonidos: %2.</translation>
    </message>
    <message>
        <source>There is no background.</source>
        <translation>No hay fondo.</translation>
    </message>
    <message>
        <source>Reading sounds…</source>
        <translation>Leyendo sonidos…</translation>
    </message>
    <message>
        <source>P&amp;revious</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Synthetic Scenes</source>
        <translation>Escenas sintéticas</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Sa&amp;ve to a Folder…</source>
        <translation>&amp;Guardar en una carpeta…</translation>
    </message>
    <message>
        <source>Scenes &amp;to save:</source>
        <translation>&amp;Escenas que guardar:</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Save Scenes</source>
        <translation>Guardar escenas</translation>
    </message>
    <message>
        <source>Scenes saved: %1. Labels: %2</source>
        <translation>Escenas guardadas: %1. Etiquetas: %2</translation>
    </message>
</context>
<context>
    <name>earmark::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
</context>
<context>
    <name>earmark::ScoresPage</name>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmentos:</translation>
    </message>
</context>
<context>
    <name>earmark::SettingEditor</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Examinar</translation>
    </message>
</context>
<context>
    <name>earmark::SettingsForm</name>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Preajuste:</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>Escenas sintéticas</translation>
    </message>
    <message>
        <source>Sounds:</source>
        <translation>Sonidos:</translation>
    </message>
    <message>
        <source>This project&apos;s events</source>
        <translation>Eventos de este proyecto</translation>
    </message>
    <message>
        <source>Choose a Folder with a Folder for Each Class</source>
        <translation>Elegir una carpeta con una carpeta por clase</translation>
    </message>
    <message>
        <source>Backgrounds:</source>
        <translation>Fondos:</translation>
    </message>
    <message>
        <source>Choose a Folder of Backgrounds</source>
        <translation>Elegir una carpeta de fondos</translation>
    </message>
    <message>
        <source>Above them (dB):</source>
        <translation>Sobre ellos (dB):</translation>
    </message>
    <message>
        <source>Such as -3:15</source>
        <translation>Por ejemplo, -3:15</translation>
    </message>
    <message>
        <source>Pre&amp;view Scenes…</source>
        <translation>Pre&amp;visualizar escenas…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Network:</source>
        <translation>Red:</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>Anchura:</translation>
    </message>
    <message>
        <source>Pretrained encoder:</source>
        <translation>Codificador preentrenado:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Choose the Folder of a Whisper Model</source>
        <translation>Elegir la carpeta de un modelo Whisper</translation>
    </message>
    <message>
        <source>Sample rate:</source>
        <translation>Frecuencia de muestreo:</translation>
    </message>
    <message>
        <source>22.05 kHz</source>
        <translation>22.05 kHz</translation>
    </message>
    <message>
        <source>44.1 kHz</source>
        <translation>44.1 kHz</translation>
    </message>
    <message>
        <source>Recipe:</source>
        <translation>Receta:</translation>
    </message>
    <message>
        <source>Strong: from events</source>
        <translation>Fuerte: con eventos</translation>
    </message>
    <message>
        <source>Weak: three stages from tags</source>
        <translation>Débil: tres etapas con rótulos</translation>
    </message>
    <message>
        <source>Tagging: the first of those</source>
        <translation>Rotulado: la primera de ellas</translation>
    </message>
    <message>
        <source>Augmentation:</source>
        <translation>Aumento de datos:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Leave out:</source>
        <translation>Omitir:</translation>
    </message>
    <message>
        <source>Such as mixing, unlabelled</source>
        <translation>Por ejemplo, mixing, unlabelled</translation>
    </message>
    <message>
        <source>Steps a stage:</source>
        <translation>Pasos por etapa:</translation>
    </message>
    <message>
        <source>Batch size:</source>
        <translation>Tamaño del lote:</translation>
    </message>
    <message>
        <source>Learning rate:</source>
        <translation>Tasa de aprendizaje:</translation>
    </message>
    <message>
        <source>Median filter (s):</source>
        <translation>Filtro de mediana (s):</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Semilla:</translation>
    </message>
    <message>
        <source>Pre-train on synthetic scenes</source>
        <translation>Preentrenar con escenas sintéticas</translation>
    </message>
    <message>
        <source>Steps on scenes:</source>
        <translation>Pasos con escenas:</translation>
    </message>
    <message>
        <source>Transfer from:</source>
        <translation>Transferir desde:</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>Freeze the transferred layers</source>
        <translation>Congelar las capas transferidas</translation>
    </message>
    <message>
        <source>Device:</source>
        <translation>Dispositivo:</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation>GPU de Apple (MPS)</translation>
    </message>
    <message>
        <source>Always compute in float32</source>
        <translation>Calcular siempre en float32</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>Deta&amp;lles</translation>
    </message>
    <message>
        <source>&amp;Details (%1 changed)</source>
        <translation>Deta&amp;lles (cambios: %1)</translation>
    </message>
    <message>
        <source>These settings match no preset.</source>
        <translation>Estos ajustes no coinciden con ningún preajuste.</translation>
    </message>
</context>
<context>
    <name>earmark::SourceModel</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (editado)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Model finds</source>
        <translation>Según el modelo</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>How many of the event&apos;s frames in the plot are selected</source>
        <translation>Cuántas de las tramas del evento están seleccionadas en el gráfico</translation>
    </message>
</context>
<context>
    <name>earmark::SourcePanel</name>
    <message>
        <source>Hear &amp;Next</source>
        <translation>Oír si&amp;guiente</translation>
    </message>
    <message>
        <source>Rel&amp;abel</source>
        <translation>Reeti&amp;quetar</translation>
    </message>
    <message>
        <source>Events behind the selected frames</source>
        <translation>Eventos de las tramas seleccionadas</translation>
    </message>
    <message>
        <source>Drag around some points to list the events behind them. Points that lie in another class&apos;s cluster are often labelling mistakes.</source>
        <translation>Rodee algunos puntos arrastrando para ver sus eventos. Los puntos situados en el cúmulo de otra clase suelen ser errores de etiquetado.</translation>
    </message>
    <message>
        <source>Select Disa&amp;greements</source>
        <translation>Seleccionar discrepa&amp;ncias</translation>
    </message>
    <message>
        <source>Select the frames in which the model finds another class than the label</source>
        <translation>Seleccionar las tramas en las que el modelo encuentra una clase distinta de la etiqueta</translation>
    </message>
    <message>
        <source>Ticked &amp;events become:</source>
        <translation>Los &amp;eventos marcados pasan a:</translation>
    </message>
    <message>
        <source>To relabel events, choose their new class and tick them.</source>
        <translation>Para reetiquetar eventos, elija su nueva clase y márquelos.</translation>
    </message>
    <message>
        <source>No event is ticked, so nothing would change.</source>
        <translation>No hay eventos marcados, así que no cambiaría nada.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>others (%1 in all)</source>
        <translation>otros (%1 en total)</translation>
    </message>
    <message>
        <source>%1 will become %2. Only the class changes, and one undo takes it all back.</source>
        <translation>Se cambiará %1 a %2. Solo cambia la clase, y basta deshacer una vez para revertirlo todo.</translation>
    </message>
    <message>
        <source>Correcting test labels only where a model objects flatters that model.</source>
        <translation>Corregir las etiquetas de prueba solo donde un modelo discrepa favorece a ese modelo.</translation>
    </message>
    <message>
        <source>Relabel Events</source>
        <translation>Reetiquetar eventos</translation>
    </message>
</context>
<context>
    <name>earmark::SpectrogramView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>This recording cannot be shown or played</source>
        <translation>Esta grabación no se puede mostrar ni reproducir</translation>
    </message>
    <message>
        <source>Reading the audio…</source>
        <translation>Leyendo el audio…</translation>
    </message>
</context>
<context>
    <name>earmark::SplitStrip</name>
    <message>
        <source>Models learn only from the train blocks. Blank time gets its split when you label it and train.</source>
        <translation>Los modelos solo aprenden de los bloques de entrenamiento. El tiempo en blanco recibe su partición al etiquetarlo y entrenar.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
</context>
<context>
    <name>earmark::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>Regla de tiempo</translation>
    </message>
</context>
<context>
    <name>earmark::TimelinePanel</name>
    <message>
        <source>No recordings yet</source>
        <translation>Aún no hay grabaciones</translation>
    </message>
    <message>
        <source>Add audio files or a folder to the project to start labelling.</source>
        <translation>Añada archivos de audio o una carpeta al proyecto para empezar a etiquetar.</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>No hay ninguna grabación abierta</translation>
    </message>
    <message>
        <source>Choose one in the list of recordings.</source>
        <translation>Elija una en la lista de grabaciones.</translation>
    </message>
</context>
<context>
    <name>earmark::TimelineState</name>
    <message>
        <source>its sample rate has changed since it was added</source>
        <translation>su frecuencia de muestreo ha cambiado desde que se añadió</translation>
    </message>
</context>
<context>
    <name>earmark::TrainingDialog</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>&amp;Nueva ejecución</translation>
    </message>
    <message>
        <source>&amp;Runs and Models</source>
        <translation>E&amp;jecuciones y modelos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3.</source>
        <translation>Etapa %1 de %2: %3.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>«%1» falló: %2</translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation>Se detuvo «%1».</translation>
    </message>
    <message>
        <source>“%1” is saving its best model and a checkpoint…</source>
        <translation>«%1» está guardando su mejor modelo y un punto de control…</translation>
    </message>
    <message>
        <source>You can close this dialog and go on labelling.</source>
        <translation>Puede cerrar este diálogo y seguir etiquetando.</translation>
    </message>
    <message>
        <source>Queued after it: %1.</source>
        <translation>En cola a continuación: %1.</translation>
    </message>
    <message>
        <source>Training “%1”.</source>
        <translation>Entrenando «%1».</translation>
    </message>
    <message>
        <source>Stop N&amp;ow</source>
        <translation>Detener a&amp;hora</translation>
    </message>
    <message>
        <source>St&amp;op and Keep Best</source>
        <translation>&amp;Detener y guardar el mejor</translation>
    </message>
    <message>
        <source>Ends the run at once. It can go on from its last checkpoint.</source>
        <translation>Termina la ejecución de inmediato. Puede continuar desde su último punto de control.</translation>
    </message>
    <message>
        <source>The run can be resumed later.</source>
        <translation>La ejecución puede reanudarse más tarde.</translation>
    </message>
    <message>
        <source>Close the Project</source>
        <translation>Cerrar el proyecto</translation>
    </message>
    <message>
        <source>A model is still training. Stop it and close? It can be resumed later, and queued runs are kept.</source>
        <translation>Todavía se está entrenando un modelo. ¿Desea detenerlo y cerrar? Podrá reanudarse más tarde, y las ejecuciones en cola se conservan.</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>Guardando la ejecución…</translation>
    </message>
    <message>
        <source>Stop Now</source>
        <translation>Detener ahora</translation>
    </message>
</context>
<context>
    <name>earmark::TwoModelsPage</name>
    <message>
        <source>Errors of only one model</source>
        <translation>Errores de un solo modelo</translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation>&amp;Comparar con:</translation>
    </message>
    <message>
        <source>S&amp;core:</source>
        <translation>P&amp;untuación:</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmentos:</translation>
    </message>
    <message>
        <source>Choose a second model above, to see both on the same audio.</source>
        <translation>Elija arriba un segundo modelo para ver ambos con el mismo audio.</translation>
    </message>
</context>
<context>
    <name>earmark::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>&amp;Zoom normal</translation>
    </message>
    <message>
        <source>Show 30 seconds</source>
        <translation>Mostrar 30 segundos</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Ajustar a la &amp;selección</translation>
    </message>
    <message>
        <source>Zoom to the selection, and to its band if it has one</source>
        <translation>Ajustar el zoom a la selección, y a su banda si la tiene</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>Mostrar toda la grabación</translation>
    </message>
    <message>
        <source>Zoom In on F&amp;requency</source>
        <translation>Acercar en &amp;frecuencia</translation>
    </message>
    <message>
        <source>Show a narrower band</source>
        <translation>Mostrar una banda más estrecha</translation>
    </message>
    <message>
        <source>Zoom Out on Fre&amp;quency</source>
        <translation>Alejar en f&amp;recuencia</translation>
    </message>
    <message>
        <source>Show a wider band</source>
        <translation>Mostrar una banda más ancha</translation>
    </message>
    <message>
        <source>&amp;Higher Frequencies</source>
        <translation>Frecuencias &amp;más altas</translation>
    </message>
    <message>
        <source>Move the view to higher frequencies</source>
        <translation>Mover la vista a frecuencias más altas</translation>
    </message>
    <message>
        <source>&amp;Lower Frequencies</source>
        <translation>Frecuencias más &amp;bajas</translation>
    </message>
    <message>
        <source>Move the view to lower frequencies</source>
        <translation>Mover la vista a frecuencias más bajas</translation>
    </message>
    <message>
        <source>&amp;All Frequencies</source>
        <translation>To&amp;das las frecuencias</translation>
    </message>
    <message>
        <source>Show all frequencies</source>
        <translation>Mostrar todas las frecuencias</translation>
    </message>
</context>
<context>
    <name>earmark::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
</context>
<context>
    <name>earmark::WelcomeWindow</name>
    <message>
        <source>Earmark</source>
        <translation>Earmark</translation>
    </message>
    <message>
        <source>Label a little, train a model, correct what it proposes, and train again.</source>
        <translation>Etiquete un poco, entrene un modelo, corrija lo que propone y vuelva a entrenar.</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>Probar la &amp;demostración</translation>
    </message>
    <message>
        <source>Go round the whole loop in a few minutes, on synthetic sounds.</source>
        <translation>Recorra todo el ciclo en unos minutos, con sonidos sintéticos.</translation>
    </message>
    <message>
        <source>Open &amp;Recordings…</source>
        <translation>Abrir &amp;grabaciones…</translation>
    </message>
    <message>
        <source>Start labelling your own audio. Every edit is saved at once.</source>
        <translation>Empiece a etiquetar su propio audio. Cada cambio se guarda al instante.</translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation>Abrir un &amp;proyecto…</translation>
    </message>
    <message>
        <source>Go on where you or someone else left off.</source>
        <translation>Continúe donde usted u otra persona lo dejó.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Choose where the project is kept, then add files or folders.</source>
        <translation>Elija dónde se guarda el proyecto y luego añada archivos o carpetas.</translation>
    </message>
    <message>
        <source>Recent projects (double-click to open)</source>
        <translation>Proyectos recientes (doble clic para abrir)</translation>
    </message>
</context>
</TS>
