<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>an argument is missing; usage: %1</source>
        <translation>ein Argument fehlt; Aufruf: %1</translation>
    </message>
    <message>
        <source>the argument “%1” is one too many; usage: %2</source>
        <translation>das Argument „%1“ ist eines zu viel; Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 is required; usage: %2</source>
        <translation>--%1 ist erforderlich; Aufruf: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“</translation>
    </message>
    <message>
        <source>One of %1. The default is %2.</source>
        <translation>Einer der Werte %1. Standard ist %2.</translation>
    </message>
    <message>
        <source>The length of a segment. The default is %1.</source>
        <translation>Die Länge eines Segments. Standard ist %1.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>in die Standardausgabe kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Add recordings to a project.
Creates PROJECT (NAME.earmark) if needed. The audio is never changed or copied.</source>
        <translation>Aufnahmen zu einem Projekt hinzufügen.
Legt PROJECT (NAME.earmark) bei Bedarf an. Das Audio wird nie geändert oder kopiert.</translation>
    </message>
    <message>
        <source>train, validation or test. Without it, training assigns one.</source>
        <translation>train, validation oder test. Ohne Angabe weist das Training einen Split zu.</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.</source>
        <translation>Aufnahmen einer Gruppe, etwa eines Standorts, liegen im selben Split.</translation>
    </message>
    <message>
        <source>FOLDER has a folder for each class. Tag each recording with its own class as present, and the others as absent.</source>
        <translation>FOLDER enthält einen Ordner je Klasse. Bei jeder Aufnahme die eigene Klasse als vorhanden taggen, die anderen als abwesend.</translation>
    </message>
    <message>
        <source>Accept files that were edited in place, if their length and rate are the same.</source>
        <translation>Nachträglich bearbeitete Dateien akzeptieren, wenn Länge und Abtastrate gleich sind.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation>Prüfsumme der Gewichte</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Earmark</source>
        <translation>Earmark</translation>
    </message>
    <message>
        <source>The folder for the report. An earlier report in it is replaced.</source>
        <translation>Der Ordner für den Bericht. Ein früherer Bericht darin wird ersetzt.</translation>
    </message>
    <message>
        <source>test (the default), validation or train.</source>
        <translation>test (Standard), validation oder train.</translation>
    </message>
    <message>
        <source>For all that is drawn at random. The default is 0.</source>
        <translation>Für alles, was zufällig gezogen wird. Standard ist 0.</translation>
    </message>
    <message>
        <source>Another model whose loss curves are overlaid. May be repeated.</source>
        <translation>Ein weiteres Modell, dessen Verlustkurven überlagert werden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Write a model&apos;s figures and tables, and a report of them.
It needs no display.</source>
        <translation>Die Abbildungen und Tabellen eines Modells und einen Bericht dazu schreiben.
Ein Bildschirm ist nicht nötig.</translation>
    </message>
    <message>
        <source>The comparison was stopped. The same command goes on with it.</source>
        <translation>Der Vergleich wurde gestoppt. Derselbe Befehl setzt ihn fort.</translation>
    </message>
    <message>
        <source>What each child process does.</source>
        <translation>Was jeder Kindprozess tut.</translation>
    </message>
    <message>
        <source>The folder for the table, the figure, and each run&apos;s result and models.</source>
        <translation>Der Ordner für die Tabelle, die Abbildung sowie Ergebnis und Modelle jedes Laufs.</translation>
    </message>
    <message>
        <source>A preset or a settings file, optionally followed by ,SETTING=VALUE and ,name=NAME. Repeat it for each recipe. The default is %1.</source>
        <translation>Eine Vorgabe oder Einstellungsdatei, optional gefolgt von ,SETTING=VALUE und ,name=NAME. Für jedes Rezept einmal angeben. Standard ist %1.</translation>
    </message>
    <message>
        <source>Runs of each recipe. The default is %1.</source>
        <translation>Läufe je Rezept. Standard ist %1.</translation>
    </message>
    <message>
        <source>Runs to train at once. The default is 1.</source>
        <translation>Gleichzeitig trainierte Läufe. Standard ist 1.</translation>
    </message>
    <message>
        <source>test (the default) to report, or validation to choose settings.</source>
        <translation>test (Standard) zum Berichten oder validation zur Wahl von Einstellungen.</translation>
    </message>
    <message>
        <source>The recipe whose validation F1 sets the target for convergence. The default is the weakest.</source>
        <translation>Das Rezept, dessen Validierungs-F1 das Ziel für die Konvergenz festlegt. Standard ist das schwächste.</translation>
    </message>
    <message>
        <source>Train several recipes over several seeds, and compare them.
Settings apply to all recipes. Results that FOLDER already has are used again.</source>
        <translation>Mehrere Rezepte mit mehreren Seeds trainieren und vergleichen.
Einstellungen gelten für alle Rezepte. Ergebnisse, die schon in FOLDER liegen, werden wiederverwendet.</translation>
    </message>
    <message>
        <source>“%1” fits %2 of its recordings, not one; they have names such as “%3”</source>
        <translation>„%1“ passt zu %2 der Aufnahmen statt zu einer; sie heißen zum Beispiel „%3“</translation>
    </message>
    <message>
        <source>is the file to convert, so it will not be replaced</source>
        <translation>ist die umzuwandelnde Datei und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>Not events: %1 %2.</source>
        <translation>Nicht als Ereignisse gewertet: %1 %2.</translation>
    </message>
    <message>
        <source>The labels name no audio, so it was called “%1”; --recording gives another name.</source>
        <translation>Die Labels nennen kein Audio, daher heißt es „%1“; --recording vergibt einen anderen Namen.</translation>
    </message>
    <message>
        <source>has %1 recordings, and the %2 format needs a file for each; give a folder with -o, or pick one with --recording</source>
        <translation>hat %1 Aufnahmen, und das Format %2 braucht für jede eine Datei; geben Sie mit -o einen Ordner an oder wählen Sie eine mit --recording</translation>
    </message>
    <message>
        <source>Write a label file in another format, without a project.
What the format cannot hold is noted on standard error.</source>
        <translation>Eine Labeldatei ohne Projekt in einem anderen Format schreiben.
Was das Format nicht speichern kann, wird auf der Standardfehlerausgabe vermerkt.</translation>
    </message>
    <message>
        <source>Where to write the labels. The default is standard output.</source>
        <translation>Wohin die Labels geschrieben werden. Ohne Angabe in die Standardausgabe.</translation>
    </message>
    <message>
        <source>The name of the audio. In a table of several, the one to convert.</source>
        <translation>Der Name des Audios. Bei einer Tabelle mit mehreren das umzuwandelnde.</translation>
    </message>
    <message>
        <source>Tags found: %1. Files read: %2 of %3.</source>
        <translation>Gefundene Tags: %1. Gelesene Dateien: %2 von %3.</translation>
    </message>
    <message>
        <source>Events found: %1. Files read: %2 of %3.</source>
        <translation>Gefundene Ereignisse: %1. Gelesene Dateien: %2 von %3.</translation>
    </message>
    <message>
        <source>Where to write the events.</source>
        <translation>Wohin die Ereignisse geschrieben werden.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Accuracy: %1, over the %2 of %3 recordings that have exactly one tag.</source>
        <translation>Genauigkeit: %1, über die %2 von %3 Aufnahmen mit genau einem Tag.</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>Segment-F1</translation>
    </message>
    <message>
        <source>Event F1</source>
        <translation>Ereignis-F1</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>Tag-F1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>PSDS1: %1. PSDS2: %2.</source>
        <translation>PSDS1: %1. PSDS2: %2.</translation>
    </message>
    <message>
        <source>%1 s segments</source>
        <translation>Segmente von %1 s</translation>
    </message>
    <message>
        <source>--always-on takes a project, not label files</source>
        <translation>--always-on erwartet ein Projekt, keine Labeldateien</translation>
    </message>
    <message>
        <source>is a folder; to score its tables as operating points, give --durations</source>
        <translation>ist ein Ordner; geben Sie --durations an, um seine Tabellen als Arbeitspunkte zu bewerten</translation>
    </message>
    <message>
        <source>--durations goes with --reference and --estimate</source>
        <translation>--durations gehört zu --reference und --estimate</translation>
    </message>
    <message>
        <source>The true labels.</source>
        <translation>Die wahren Labels.</translation>
    </message>
    <message>
        <source>The labels to score. For PSDS, a folder with a table for each operating point.</source>
        <translation>Die zu bewertenden Labels. Für PSDS ein Ordner mit einer Tabelle je Arbeitspunkt.</translation>
    </message>
    <message>
        <source>For PSDS: a table with the columns filename and duration, in seconds.</source>
        <translation>Für PSDS: eine Tabelle mit den Spalten filename und duration, in Sekunden.</translation>
    </message>
    <message>
        <source>The project&apos;s split to score. The default is test.</source>
        <translation>Der zu bewertende Split des Projekts. Standard ist test.</translation>
    </message>
    <message>
        <source>Instead of a model, score the baseline that has every class always on.</source>
        <translation>Statt eines Modells die Baseline bewerten, bei der jede Klasse immer aktiv ist.</translation>
    </message>
    <message>
        <source>Use the model file&apos;s thresholds, also where the project has chosen others.</source>
        <translation>Die Schwellen der Modelldatei verwenden, auch wo im Projekt andere gewählt sind.</translation>
    </message>
    <message>
        <source>Score a model on a project, or one label file against another.
Gives segment, event and tagging metrics, and for a model PSDS and the AUC of each class.</source>
        <translation>Ein Modell an einem Projekt oder eine Labeldatei an einer anderen bewerten.
Liefert Segment-, Ereignis- und Tagging-Metriken, für ein Modell auch PSDS und die AUC jeder Klasse.</translation>
    </message>
    <message>
        <source>Write a project&apos;s labels to a file.
A format that holds one recording per file makes PATH a folder.</source>
        <translation>Die Labels eines Projekts in eine Datei schreiben.
Bei einem Format mit einer Aufnahme je Datei wird PATH zum Ordner.</translation>
    </message>
    <message>
        <source>Where to write the labels.</source>
        <translation>Wohin die Labels geschrieben werden.</translation>
    </message>
    <message>
        <source>Only this class. Can be repeated.</source>
        <translation>Nur diese Klasse. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only this recording. Can be repeated.</source>
        <translation>Nur diese Aufnahme. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only train, validation or test.</source>
        <translation>Nur train, validation oder test.</translation>
    </message>
    <message>
        <source>--checked-until must come after --checked-from</source>
        <translation>--checked-until muss nach --checked-from liegen</translation>
    </message>
    <message>
        <source>--checked and --not-checked exclude each other</source>
        <translation>--checked und --not-checked schließen einander aus</translation>
    </message>
    <message>
        <source>--map takes OLD=NEW, not “%1”</source>
        <translation>--map erwartet OLD=NEW, nicht „%1“</translation>
    </message>
    <message>
        <source>Rows read: %1</source>
        <translation>Gelesene Zeilen: %1</translation>
    </message>
    <message>
        <source>This was a dry run: nothing has changed.</source>
        <translation>Dies war ein Probelauf: Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Import label files into a project.
The format is recognised by content. Each file is imported whole or not at all.</source>
        <translation>Labeldateien in ein Projekt importieren.
Das Format wird am Inhalt erkannt. Jede Datei wird ganz oder gar nicht importiert.</translation>
    </message>
    <message>
        <source>The recording that the labels belong to.</source>
        <translation>Die Aufnahme, zu der die Labels gehören.</translation>
    </message>
    <message>
        <source>Everything in these recordings is labelled. DCASE and TUT tables imply it.</source>
        <translation>In diesen Aufnahmen ist alles annotiert. Bei DCASE- und TUT-Tabellen gilt das automatisch.</translation>
    </message>
    <message>
        <source>Like --checked, but only from this time on.</source>
        <translation>Wie --checked, aber erst ab dieser Zeit.</translation>
    </message>
    <message>
        <source>Like --checked, but only up to this time.</source>
        <translation>Wie --checked, aber nur bis zu dieser Zeit.</translation>
    </message>
    <message>
        <source>Mark nothing as checked, whatever the format.</source>
        <translation>Nichts als geprüft markieren, unabhängig vom Format.</translation>
    </message>
    <message>
        <source>Import the class OLD as NEW, or skip it if NEW is empty. Can be repeated.</source>
        <translation>Die Klasse OLD als NEW importieren oder überspringen, wenn NEW leer ist. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Import a detector&apos;s output as labels, not as proposals for review.</source>
        <translation>Die Ausgabe eines Detektors als Labels importieren, nicht als Vorschläge zum Sichten.</translation>
    </message>
    <message>
        <source>Pass over the labels of recordings that are not in the project.</source>
        <translation>Die Labels von Aufnahmen übergehen, die nicht im Projekt sind.</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing.</source>
        <translation>Anzeigen, was importiert würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>Prepare the review queue and the search for similar sounds.
It goes by the project&apos;s model, or by the spectrum if there is none. The window does this as needed.</source>
        <translation>Die Sichtungsliste und die Suche nach ähnlichen Geräuschen vorbereiten.
Grundlage ist das Modell des Projekts oder, wenn es keines gibt, das Spektrum. Das Fenster erledigt dies bei Bedarf.</translation>
    </message>
    <message>
        <source>Describe a project, a model or a recording.</source>
        <translation>Ein Projekt, ein Modell oder eine Aufnahme beschreiben.</translation>
    </message>
    <message>
        <source>%1 min: F1 %2</source>
        <translation>%1 min: F1 %2</translation>
    </message>
    <message>
        <source>Trainings on each share. The default is 2.</source>
        <translation>Trainings je Anteil. Standard ist 2.</translation>
    </message>
    <message>
        <source>Tell whether more labelling still helps.
It trains briefly on growing shares of the labels, scores on validation, and does not change the project.</source>
        <translation>Ermitteln, ob weiteres Annotieren noch hilft.
Trainiert kurz auf wachsenden Anteilen der Labels, bewertet am Validierungssplit und ändert das Projekt nicht.</translation>
    </message>
    <message>
        <source>--split and --recording exclude each other</source>
        <translation>--split und --recording schließen einander aus</translation>
    </message>
    <message>
        <source>Only this recording. May be repeated.</source>
        <translation>Nur diese Aufnahme. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Instead, prepare the exact scores that an analysis of this split needs.</source>
        <translation>Stattdessen die exakten Scores vorbereiten, die eine Analyse dieses Splits braucht.</translation>
    </message>
    <message>
        <source>Prepare the predictions that the window shows.
The window does this as needed; running it first saves the wait.</source>
        <translation>Die Vorhersagen vorbereiten, die das Fenster zeigt.
Das Fenster erledigt dies bei Bedarf; ein Aufruf vorab erspart das Warten.</translation>
    </message>
    <message>
        <source>Train a model on synthetic scenes, for train --init.
SOURCES has a folder for each class, or is a project, whose training events are then used.</source>
        <translation>Ein Modell auf synthetischen Szenen trainieren, für train --init.
SOURCES enthält einen Ordner je Klasse oder ist ein Projekt, dessen Trainingsereignisse dann verwendet werden.</translation>
    </message>
    <message>
        <source>--best-and-worst ranks the classes in one split, not in all</source>
        <translation>--best-and-worst ordnet die Klassen in einem Split, nicht in allen</translation>
    </message>
    <message>
        <source>Where to write the safetensors file.</source>
        <translation>Wohin die safetensors-Datei geschrieben wird.</translation>
    </message>
    <message>
        <source>train, validation (the default), test or all.</source>
        <translation>train, validation (Standard), test oder all.</translation>
    </message>
    <message>
        <source>The same seed draws the same frames. The default is 0.</source>
        <translation>Derselbe Seed zieht dieselben Frames. Standard ist 0.</translation>
    </message>
    <message>
        <source>The outputs of every recurrent layer.</source>
        <translation>Die Ausgaben aller rekurrenten Schichten.</translation>
    </message>
    <message>
        <source>Draw frames from the five best and five worst classes by AUC.</source>
        <translation>Frames aus den fünf besten und fünf schlechtesten Klassen nach AUC ziehen.</translation>
    </message>
    <message>
        <source>In place of frames: gradients and cell states along time, and the stem&apos;s filters.</source>
        <translation>Statt Frames: Gradienten und Zellzustände im Zeitverlauf sowie die Filter der Eingangsstufe.</translation>
    </message>
    <message>
        <source>Write what goes on inside a model.
That is the forward and backward outputs of a recurrent layer, for a balanced sample of labelled frames.</source>
        <translation>Ausgeben, was in einem Modell vorgeht.
Das sind die Vorwärts- und Rückwärtsausgaben einer rekurrenten Schicht für eine ausgewogene Stichprobe annotierter Frames.</translation>
    </message>
    <message>
        <source>only a model can doubt labels, so --doubts needs one</source>
        <translation>nur ein Modell kann Labels anzweifeln, daher braucht --doubts eines</translation>
    </message>
    <message>
        <source>No unchecked audio is left outside the validation and test splits.</source>
        <translation>Außerhalb von Validierungs- und Testsplit gibt es kein ungeprüftes Audio mehr.</translation>
    </message>
    <message>
        <source>How many to list. The default is 20.</source>
        <translation>Wie viele aufgelistet werden. Standard ist 20.</translation>
    </message>
    <message>
        <source>Instead, list the labels with which the model strongly disagrees.</source>
        <translation>Stattdessen die Labels auflisten, denen das Modell deutlich widerspricht.</translation>
    </message>
    <message>
        <source>List the unchecked passages that will teach a model most.
Without a model they are the ones with the most varied sounds.</source>
        <translation>Die ungeprüften Passagen auflisten, aus denen ein Modell am meisten lernt.
Ohne Modell sind es die mit den vielfältigsten Geräuschen.</translation>
    </message>
    <message>
        <source>START and END must be rising seconds within its %1 s, not “%2” and “%3”</source>
        <translation>START und END müssen aufsteigende Sekundenwerte innerhalb der Dauer von %1 s sein, nicht „%2“ und „%3“</translation>
    </message>
    <message>
        <source>--band takes LOW:HIGH in hertz, not “%1”</source>
        <translation>--band erwartet LOW:HIGH in Hertz, nicht „%1“</translation>
    </message>
    <message>
        <source>A model hears all frequencies, so --band counts only with --no-model.</source>
        <translation>Ein Modell hört alle Frequenzen, daher wirkt --band nur mit --no-model.</translation>
    </message>
    <message>
        <source>How many matches to list. The default is 20.</source>
        <translation>Wie viele Treffer aufgelistet werden. Standard ist 20.</translation>
    </message>
    <message>
        <source>Compare only these frequencies, in hertz.</source>
        <translation>Nur diese Frequenzen vergleichen, in Hertz.</translation>
    </message>
    <message>
        <source>The class that the matches get in the table. The default is similar.</source>
        <translation>Die Klasse, die die Treffer in der Tabelle erhalten. Standard ist similar.</translation>
    </message>
    <message>
        <source>Find the sounds that are most like an example.
START and END are in seconds. A match&apos;s score is its similarity, which is at most 1.</source>
        <translation>Die Geräusche finden, die einem Beispiel am ähnlichsten sind.
START und END sind in Sekunden. Der Score eines Treffers ist seine Ähnlichkeit, höchstens 1.</translation>
    </message>
    <message>
        <source>--budgets takes percentages above 0 and up to 100, with commas between, not “%1”</source>
        <translation>--budgets erwartet durch Kommas getrennte Prozentwerte über 0 bis 100, nicht „%1“</translation>
    </message>
    <message>
        <source>Simulated review</source>
        <translation>Simulierte Sichtung</translation>
    </message>
    <message>
        <source>The simulation was stopped. The same command goes on with it.</source>
        <translation>Die Simulation wurde gestoppt. Derselbe Befehl setzt sie fort.</translation>
    </message>
    <message>
        <source>The folder for the table, the plot, and each round&apos;s result and model.</source>
        <translation>Der Ordner für die Tabelle, das Diagramm sowie Ergebnis und Modell jeder Runde.</translation>
    </message>
    <message>
        <source>Percentages of the labelled training time. The default is 5,10,20,40.</source>
        <translation>Prozentanteile der annotierten Trainingszeit. Standard ist 5,10,20,40.</translation>
    </message>
    <message>
        <source>How often to run the loop. The default is %1.</source>
        <translation>Wie oft der Zyklus durchlaufen wird. Standard ist %1.</translation>
    </message>
    <message>
        <source>queue, random or both (the default).</source>
        <translation>queue, random oder both (Standard).</translation>
    </message>
    <message>
        <source>Start from these settings, as train does.</source>
        <translation>Von diesen Einstellungen ausgehen, wie bei train.</translation>
    </message>
    <message>
        <source>Run the review loop with existing labels as the answers.
It plots F1 against minutes reviewed, and does not change the project. Rounds that FOLDER already has are used again.</source>
        <translation>Den Sichtungszyklus mit vorhandenen Labels als Antworten durchlaufen.
Trägt F1 gegen die gesichteten Minuten auf und ändert das Projekt nicht. Runden, die schon in FOLDER liegen, werden wiederverwendet.</translation>
    </message>
    <message>
        <source>--snr takes %1, not “%2”</source>
        <translation>--snr erwartet %1, nicht „%2“</translation>
    </message>
    <message>
        <source>Scenes: %1. Classes: %2. Labels: %3</source>
        <translation>Szenen: %1. Klassen: %2. Labels: %3</translation>
    </message>
    <message>
        <source>Mix sounds into scenes with exact labels.
SOURCES is a folder with a folder for each class, or a project, of which the training events are used.</source>
        <translation>Geräusche zu Szenen mit exakten Labels mischen.
SOURCES ist ein Ordner mit einem Ordner je Klasse oder ein Projekt, dessen Trainingsereignisse verwendet werden.</translation>
    </message>
    <message>
        <source>Where to write the scenes and their labels.</source>
        <translation>Wohin die Szenen und ihre Labels geschrieben werden.</translation>
    </message>
    <message>
        <source>How many scenes. The default is %1.</source>
        <translation>Anzahl der Szenen. Standard ist %1.</translation>
    </message>
    <message>
        <source>The length of each. The default is %1.</source>
        <translation>Die Länge jeder Szene. Standard ist %1.</translation>
    </message>
    <message>
        <source>A folder or file of sound to put under the scenes.</source>
        <translation>Ein Ordner oder eine Datei mit Audio, das den Szenen unterlegt wird.</translation>
    </message>
    <message>
        <source>Each event&apos;s dB over the background, by default %1:%2. Without any background, it adds noise.</source>
        <translation>Pegel jedes Ereignisses über dem Hintergrund in dB, Standard ist %1:%2. Ohne Hintergrund wird Rauschen hinzugefügt.</translation>
    </message>
    <message>
        <source>The default is 44100.</source>
        <translation>Standard ist 44100.</translation>
    </message>
    <message>
        <source>The same seed gives the same scenes. The default is 0.</source>
        <translation>Derselbe Seed ergibt dieselben Szenen. Standard ist 0.</translation>
    </message>
    <message>
        <source>Events, their seconds, seconds known to be free of them, and tagged recordings:</source>
        <translation>Ereignisse, ihre Sekunden, nachweislich ereignisfreie Sekunden und getaggte Aufnahmen:</translation>
    </message>
    <message>
        <source> (not learned)</source>
        <translation> (nicht gelernt)</translation>
    </message>
    <message>
        <source>Stage: %1, at most %2 steps.</source>
        <translation>Phase: %1, höchstens %2 Schritte.</translation>
    </message>
    <message>
        <source>On %1 the run takes up to about %2 min.</source>
        <translation>Auf %1 dauert der Lauf bis zu etwa %2 min.</translation>
    </message>
    <message>
        <source>--preset and --settings cannot be given together</source>
        <translation>--preset und --settings können nicht zusammen angegeben werden</translation>
    </message>
    <message>
        <source>--dry-run and --resume cannot be given together</source>
        <translation>--dry-run und --resume können nicht zusammen angegeben werden</translation>
    </message>
    <message>
        <source>--sources, --backgrounds and --snr describe scenes, so they need --pretrain</source>
        <translation>--sources, --backgrounds und --snr beschreiben Szenen und brauchen daher --pretrain</translation>
    </message>
    <message>
        <source>Start from these settings: %1.</source>
        <translation>Von diesen Einstellungen ausgehen: %1.</translation>
    </message>
    <message>
        <source>Also save the best model of each earlier stage, as NAME.stageN.safetensors.</source>
        <translation>Auch das beste Modell jeder früheren Phase speichern, als NAME.stageN.safetensors.</translation>
    </message>
    <message>
        <source>Show the labelled time, the problems and the time needed, and change nothing.</source>
        <translation>Die annotierte Zeit, die Probleme und den Zeitbedarf anzeigen und nichts ändern.</translation>
    </message>
    <message>
        <source>Train a model on a project&apos;s labels.
It becomes the model whose predictions the window shows. Ctrl+C keeps the best model so far.</source>
        <translation>Ein Modell mit den Labels eines Projekts trainieren.
Das Fenster zeigt danach dessen Vorhersagen. Strg+C behält das bisher beste Modell.</translation>
    </message>
    <message>
        <source>The active model is %1 again.</source>
        <translation>Das aktive Modell ist wieder %1.</translation>
    </message>
    <message>
        <source>New to the model: %1.</source>
        <translation>Neu für das Modell: %1.</translation>
    </message>
    <message>
        <source>Learned the labels of %1 s. The active model is now %2.</source>
        <translation>Die Labels von %1 s wurden gelernt. Das aktive Modell ist jetzt %2.</translation>
    </message>
    <message>
        <source>Teach the active model the latest corrections, in seconds.
The result is a new file, which becomes the active model.</source>
        <translation>Dem aktiven Modell in Sekunden die neuesten Korrekturen beibringen.
Das Ergebnis ist eine neue Datei, die zum aktiven Modell wird.</translation>
    </message>
    <message>
        <source>Learn this recording&apos;s corrections first, and prepare its predictions.</source>
        <translation>Die Korrekturen dieser Aufnahme zuerst lernen und ihre Vorhersagen vorbereiten.</translation>
    </message>
    <message>
        <source>Instead, go back to the model before the last update.</source>
        <translation>Stattdessen zum Modell vor dem letzten Update zurückkehren.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>stage %1 of %2: %3</source>
        <translation>Phase %1 von %2: %3</translation>
    </message>
    <message>
        <source>step %1: validation loss %2, F1 %3</source>
        <translation>Schritt %1: Validierungsverlust %2, F1 %3</translation>
    </message>
    <message>
        <source>Draws each NAME.json that Earmark wrote as NAME.png and NAME.pdf.</source>
        <translation>Zeichnet jede von Earmark geschriebene NAME.json als NAME.png und NAME.pdf.</translation>
    </message>
    <message>
        <source>A figure&apos;s JSON file.</source>
        <translation>Die JSON-Datei einer Abbildung.</translation>
    </message>
    <message>
        <source>Go by the spectrum, even if the project has a model.</source>
        <translation>Nach dem Spektrum gehen, auch wenn das Projekt ein Modell hat.</translation>
    </message>
    <message>
        <source>cannot be given together with --no-model</source>
        <translation>kann nicht zusammen mit --no-model angegeben werden</translation>
    </message>
    <message>
        <source>a recording was removed meanwhile; try again</source>
        <translation>eine Aufnahme wurde inzwischen entfernt; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>Earmark finds overlapping sound events in recordings.

Usage: earmark [PROJECT | AUDIO...]    open the window
       earmark COMMAND ...

Commands:</source>
        <translation>Earmark findet überlappende Schallereignisse in Aufnahmen.

Aufruf: earmark [PROJECT | AUDIO...]    das Fenster öffnen
        earmark COMMAND ...

Befehle:</translation>
    </message>
    <message>
        <source>
earmark COMMAND --help describes a command.</source>
        <translation>
earmark COMMAND --help beschreibt einen Befehl.</translation>
    </message>
    <message>
        <source>auto, json (a line for each report) or none.</source>
        <translation>auto, json (eine Zeile je Meldung) oder none.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 See earmark %2 --help. A file name that starts with - needs -- before it.</source>
        <translation>%1 Siehe earmark %2 --help. Vor einem Dateinamen, der mit - beginnt, muss -- stehen.</translation>
    </message>
    <message>
        <source>Usage: earmark %1 %2

%3</source>
        <translation>Aufruf: earmark %1 %2

%3</translation>
    </message>
    <message>
        <source>no such file or command; see earmark --help</source>
        <translation>Datei oder Befehl nicht gefunden; siehe earmark --help</translation>
    </message>
    <message>
        <source>there is no display for the window; earmark --help lists the commands</source>
        <translation>es gibt keinen Bildschirm für das Fenster; earmark --help listet die Befehle auf</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>The recurrent layer: its number from 1, or last (the default).</source>
        <translation>Die rekurrente Schicht: ihre Nummer ab 1 oder last (Standard).</translation>
    </message>
    <message>
        <source>Draw frames only from this class. May be repeated.</source>
        <translation>Frames nur aus dieser Klasse ziehen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also draw frames that are checked and have no event.</source>
        <translation>Auch Frames ziehen, die geprüft sind und kein Ereignis haben.</translation>
    </message>
    <message>
        <source>For a frame with several classes: skip (the default), or count it for the rarest.</source>
        <translation>Für einen Frame mit mehreren Klassen: skip (Standard) lässt ihn aus, rarest zählt ihn zur seltensten.</translation>
    </message>
    <message>
        <source>How many frames to draw, up to %1. The default is %2.</source>
        <translation>Wie viele Frames gezogen werden, bis zu %1. Standard ist %2.</translation>
    </message>
    <message>
        <source>has no class “%1”</source>
        <translation>hat keine Klasse „%1“</translation>
    </message>
    <message>
        <source>For the 2-D t-SNE: forward, backward or joined (the default).</source>
        <translation>Für das 2D-t-SNE: forward, backward oder joined (Standard).</translation>
    </message>
    <message>
        <source>Of the t-SNE. The default is %1.</source>
        <translation>Für das t-SNE. Standard ist %1.</translation>
    </message>
    <message>
        <source>to compare annotators, give --author twice, or --other-labels and at most one --author</source>
        <translation>um Annotatoren zu vergleichen, geben Sie zweimal --author an oder --other-labels und höchstens einmal --author</translation>
    </message>
    <message>
        <source>For confidence intervals; 0 for none. The default is %1.</source>
        <translation>Für Konfidenzintervalle; 0 für keine. Standard ist %1.</translation>
    </message>
    <message>
        <source>A second model to score beside the first.</source>
        <translation>Ein zweites Modell, das neben dem ersten bewertet wird.</translation>
    </message>
    <message>
        <source>Give two, to score the second author&apos;s events against the first&apos;s.</source>
        <translation>Zweimal angeben, um die Ereignisse des zweiten Autors an denen des ersten zu bewerten.</translation>
    </message>
    <message>
        <source>Another project or label file to score against this project&apos;s labels.</source>
        <translation>Ein anderes Projekt oder eine Labeldatei zur Bewertung an den Labels dieses Projekts.</translation>
    </message>
    <message>
        <source>An annotator without checked time has looked at all of each recording that they labelled.</source>
        <translation>Ein Annotator ohne geprüfte Zeit hat jede von ihm annotierte Aufnahme ganz durchgesehen.</translation>
    </message>
    <message>
        <source>has other settings than those given; --resume can change only --device and --full-precision</source>
        <translation>hat andere als die angegebenen Einstellungen; --resume kann nur --device und --full-precision ändern</translation>
    </message>
    <message>
        <source>The model file to write (NAME.safetensors).</source>
        <translation>Die zu schreibende Modelldatei (NAME.safetensors).</translation>
    </message>
    <message>
        <source>Start from a settings file, such as the one that each run leaves.</source>
        <translation>Von einer Einstellungsdatei ausgehen, wie sie jeder Lauf hinterlässt.</translation>
    </message>
    <message>
        <source>Go on with the run to this model, which was stopped or has crashed.</source>
        <translation>Den gestoppten oder abgestürzten Lauf zu diesem Modell fortsetzen.</translation>
    </message>
    <message>
        <source>The run was stopped, and can be resumed.</source>
        <translation>Der Lauf wurde gestoppt und kann fortgesetzt werden.</translation>
    </message>
    <message>
        <source>The run was stopped before its first step.</source>
        <translation>Der Lauf wurde vor dem ersten Schritt gestoppt.</translation>
    </message>
    <message>
        <source>Saved the model of step %1 as %2.</source>
        <translation>Das Modell aus Schritt %1 wurde als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Its validation F1 over 50 ms segments is %1.</source>
        <translation>Sein Validierungs-F1 über 50-ms-Segmente beträgt %1.</translation>
    </message>
    <message>
        <source>Its validation F1 for tags is %1.</source>
        <translation>Sein Validierungs-F1 für Tags beträgt %1.</translation>
    </message>
    <message>
        <source>no audio files were found there</source>
        <translation>dort wurden keine Audiodateien gefunden</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, outside the limits of %2 to %3 Hz</source>
        <translation>hat eine Abtastrate von %1 Hz, außerhalb der Grenzen von %2 bis %3 Hz</translation>
    </message>
    <message>
        <source>has %1 channels, outside the limits of 1 to %2</source>
        <translation>hat %1 Kanäle, außerhalb der Grenzen von 1 bis %2</translation>
    </message>
    <message>
        <source>is too damaged to give any audio</source>
        <translation>ist zu stark beschädigt, um Audio zu liefern</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>hat einen Header, aber kein Audio</translation>
    </message>
    <message>
        <source>has damaged or missing parts</source>
        <translation>hat beschädigte oder fehlende Teile</translation>
    </message>
    <message>
        <source>is cut off or damaged: it holds %1 s of the %2 s that its header announces</source>
        <translation>ist abgeschnitten oder beschädigt: enthält %1 s der im Header angekündigten %2 s</translation>
    </message>
    <message>
        <source>is a pipe or a device, not a file</source>
        <translation>ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>is not audio, or not in a format that Earmark reads</source>
        <translation>ist kein Audio oder hat kein Format, das Earmark liest</translation>
    </message>
    <message>
        <source>has a damaged or incomplete header</source>
        <translation>hat einen beschädigten oder unvollständigen Header</translation>
    </message>
    <message>
        <source>has no audio track</source>
        <translation>hat keine Audiospur</translation>
    </message>
    <message>
        <source>is cut off: it holds %1% of the audio that its header announces</source>
        <translation>ist abgeschnitten: enthält %1 % des im Header angekündigten Audios</translation>
    </message>
    <message>
        <source>has an unfinished header, so its audio is read to the end of the file</source>
        <translation>hat einen unfertigen Header, daher wird das Audio bis zum Dateiende gelesen</translation>
    </message>
    <message>
        <source>has audio in an encoding that Earmark does not read</source>
        <translation>enthält Audio in einer Kodierung, die Earmark nicht liest</translation>
    </message>
    <message>
        <source>became shorter while it was open</source>
        <translation>ist im geöffneten Zustand kürzer geworden</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz</source>
        <translation>Die Abtastrate kann nicht von %1 Hz in %2 Hz umgerechnet werden</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>hat keinen Kanal %1</translation>
    </message>
    <message>
        <source>its decoded audio cannot be kept in %1 (%2)</source>
        <translation>das dekodierte Audio kann nicht in %1 abgelegt werden (%2)</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>ist abgeschnitten</translation>
    </message>
    <message>
        <source>would be larger than the 4 GiB that a WAV file can hold</source>
        <translation>wäre größer als die 4 GiB, die eine WAV-Datei fasst</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Point %1 has the value %2, so distances to it cannot be measured</source>
        <translation>Punkt %1 hat den Wert %2, daher lassen sich Abstände zu ihm nicht messen</translation>
    </message>
    <message>
        <source>A t-SNE has 1 or 2 dimensions, not %1</source>
        <translation>Ein t-SNE hat 1 oder 2 Dimensionen, nicht %1</translation>
    </message>
    <message>
        <source>The perplexity must be at least 1, not %1</source>
        <translation>Die Perplexität muss mindestens 1 sein, nicht %1</translation>
    </message>
    <message>
        <source>A t-SNE needs at least %1 points, not %2</source>
        <translation>Ein t-SNE braucht mindestens %1 Punkte, nicht %2</translation>
    </message>
    <message>
        <source>follows the label, where only a score from 0 to 1 can be</source>
        <translation>folgt auf das Label, wo nur ein Score von 0 bis 1 stehen darf</translation>
    </message>
    <message>
        <source>is not a band: a low and then a high frequency</source>
        <translation>ist kein Band: erst eine untere, dann eine obere Frequenz</translation>
    </message>
    <message>
        <source>is a band that does not follow a label</source>
        <translation>ist ein Band, das auf kein Label folgt</translation>
    </message>
    <message>
        <source>lacks a column headed %1, or the like</source>
        <translation>hat keine Spalte mit der Überschrift %1 oder einer ähnlichen</translation>
    </message>
    <message>
        <source>is not in seconds; convert the times to seconds</source>
        <translation>ist nicht in Sekunden; rechnen Sie die Zeiten in Sekunden um</translation>
    </message>
    <message>
        <source>The labels name no recording, so the filename column is empty.</source>
        <translation>Die Labels nennen keine Aufnahme, daher ist die Spalte filename leer.</translation>
    </message>
    <message>
        <source>lacks a file name</source>
        <translation>enthält keinen Dateinamen</translation>
    </message>
    <message>
        <source>Events without a class were left out.</source>
        <translation>Ereignisse ohne Klasse wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Events became tags of their recordings, because the dcase-weak format has no times.</source>
        <translation>Ereignisse wurden zu Tags ihrer Aufnahmen, weil das Format dcase-weak keine Zeiten kennt.</translation>
    </message>
    <message>
        <source>Commas in class names became semicolons, because commas separate the tags.</source>
        <translation>Kommas in Klassennamen wurden zu Semikolons, weil Kommas die Tags trennen.</translation>
    </message>
    <message>
        <source>the dcase-weak format needs the name of the recording</source>
        <translation>das Format dcase-weak braucht den Namen der Aufnahme</translation>
    </message>
    <message>
        <source>is not the time unit milliseconds</source>
        <translation>ist nicht die Zeiteinheit milliseconds</translation>
    </message>
    <message>
        <source>annotations that are not aligned in time</source>
        <translation>Annotationen ohne zeitliche Zuordnung</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>is not a time slot of this file</source>
        <translation>ist kein Time-Slot dieser Datei</translation>
    </message>
    <message>
        <source>reference annotations, kept as notes of their events</source>
        <translation>Referenzannotationen, als Notizen ihrer Ereignisse übernommen</translation>
    </message>
    <message>
        <source>reference annotations that lead to no event</source>
        <translation>Referenzannotationen, die zu keinem Ereignis führen</translation>
    </message>
    <message>
        <source>Times were rounded to whole milliseconds.</source>
        <translation>Zeiten wurden auf ganze Millisekunden gerundet.</translation>
    </message>
    <message>
        <source>Points became events of 1 ms, because the elan format has none.</source>
        <translation>Punkte wurden zu Ereignissen von 1 ms, weil das Format elan keine Punkte kennt.</translation>
    </message>
    <message>
        <source>backgrounds of a Scaper soundscape</source>
        <translation>Hintergründe einer Scaper-Klanglandschaft</translation>
    </message>
    <message>
        <source>observations whose value is a measurement, not a class</source>
        <translation>Beobachtungen, deren Wert ein Messwert und keine Klasse ist</translation>
    </message>
    <message>
        <source>&quot;annotations&quot; is missing or not a list</source>
        <translation>„annotations“ fehlt oder ist keine Liste</translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation>Annotation %1</translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing or not a list</source>
        <translation>„data“ fehlt oder ist keine Liste</translation>
    </message>
    <message>
        <source>observations of a dense curve</source>
        <translation>Beobachtungen einer dichten Kurve</translation>
    </message>
    <message>
        <source>%1, observation %2</source>
        <translation>%1, Beobachtung %2</translation>
    </message>
    <message>
        <source>results that are not about the audio</source>
        <translation>Ergebnisse, die nicht das Audio betreffen</translation>
    </message>
    <message>
        <source>further results of a region; their text is its note</source>
        <translation>weitere Ergebnisse einer Region; ihr Text wird zu deren Notiz</translation>
    </message>
    <message>
        <source>&quot;result&quot; is missing or not a list</source>
        <translation>„result“ fehlt oder ist keine Liste</translation>
    </message>
    <message>
        <source>results that are neither a region nor a choice</source>
        <translation>Ergebnisse, die weder Region noch Auswahl sind</translation>
    </message>
    <message>
        <source>%1, region %2</source>
        <translation>%1, Region %2</translation>
    </message>
    <message>
        <source>results in drafts</source>
        <translation>Ergebnisse in Entwürfen</translation>
    </message>
    <message>
        <source>results in predictions</source>
        <translation>Ergebnisse in Vorhersagen</translation>
    </message>
    <message>
        <source>results in skipped annotations</source>
        <translation>Ergebnisse in übersprungenen Annotationen</translation>
    </message>
    <message>
        <source>this task or one before it names no audio in its &quot;data&quot;</source>
        <translation>diese oder eine vorherige Aufgabe nennt in „data“ kein Audio</translation>
    </message>
    <message>
        <source>tasks that have not been done</source>
        <translation>unerledigte Aufgaben</translation>
    </message>
    <message>
        <source>this is Label Studio&apos;s JSON-MIN; export it as JSON</source>
        <translation>dies ist JSON-MIN von Label Studio; exportieren Sie als JSON</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>The labels name no recording, so the task has no audio.</source>
        <translation>Die Labels nennen keine Aufnahme, daher hat die Aufgabe kein Audio.</translation>
    </message>
    <message>
        <source>rows in which BirdNET says that it found nothing</source>
        <translation>Zeilen, in denen BirdNET meldet, nichts gefunden zu haben</translation>
    </message>
    <message>
        <source>or a row above it lacks a file name, where others have one</source>
        <translation>oder eine Zeile darüber enthält im Gegensatz zu anderen keinen Dateinamen</translation>
    </message>
    <message>
        <source>is a further file, whose times need the column File Offset (s); add that measurement in Raven</source>
        <translation>ist eine weitere Datei, deren Zeiten die Spalte File Offset (s) brauchen; fügen Sie diese Messgröße in Raven hinzu</translation>
    </message>
    <message>
        <source>repeats of a selection in another view</source>
        <translation>Wiederholungen einer Auswahl in einer anderen Ansicht</translation>
    </message>
    <message>
        <source>Events without a band became boxes from 0 Hz to half the sample rate.</source>
        <translation>Ereignisse ohne Band wurden zu Boxen von 0 Hz bis zur halben Abtastrate.</translation>
    </message>
    <message>
        <source>Recordings without events have no row, but Begin Time counts their length.</source>
        <translation>Aufnahmen ohne Ereignisse haben keine Zeile, aber Begin Time zählt ihre Länge mit.</translation>
    </message>
    <message>
        <source>Events of all channels were put on channel 1.</source>
        <translation>Ereignisse, die für alle Kanäle gelten, wurden auf Kanal 1 gelegt.</translation>
    </message>
    <message>
        <source>rows of a dense layer, which has no events</source>
        <translation>Zeilen einer dichten Ebene, die keine Ereignisse hat</translation>
    </message>
    <message>
        <source>is not a sample rate</source>
        <translation>ist keine Abtastrate</translation>
    </message>
    <message>
        <source>this point belongs to no model, so its sample rate is unknown</source>
        <translation>dieser Punkt gehört zu keinem Modell, daher ist seine Abtastrate unbekannt</translation>
    </message>
    <message>
        <source>Times were rounded to whole samples.</source>
        <translation>Zeiten wurden auf ganze Samples gerundet.</translation>
    </message>
    <message>
        <source>is not the text in quotes that belongs here</source>
        <translation>ist nicht der hier erwartete Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>has a quote that does not close</source>
        <translation>hat ein nicht geschlossenes Anführungszeichen</translation>
    </message>
    <message>
        <source>is not the number that belongs here</source>
        <translation>ist nicht die hier erwartete Zahl</translation>
    </message>
    <message>
        <source>the file ends before all that its sizes announce; was it cut off?</source>
        <translation>die Datei endet früher, als ihre Größenangaben ankündigen; wurde sie abgeschnitten?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither IntervalTier nor TextTier</source>
        <translation>„%1“ ist weder IntervalTier noch TextTier</translation>
    </message>
    <message>
        <source>blank intervals, which are the gaps between events</source>
        <translation>leere Intervalle, also die Lücken zwischen Ereignissen</translation>
    </message>
    <message>
        <source>this Praat file holds a %1, not a TextGrid</source>
        <translation>diese Praat-Datei enthält ein Objekt vom Typ %1, kein TextGrid</translation>
    </message>
    <message>
        <source>follows the last tier; a size above it is too small</source>
        <translation>folgt auf die letzte Ebene; eine Größenangabe darüber ist zu klein</translation>
    </message>
    <message>
        <source>Events without a class got the text &quot;%1&quot;, because a blank interval is a gap.</source>
        <translation>Ereignisse ohne Klasse haben den Text „%1“ erhalten, weil ein leeres Intervall eine Lücke ist.</translation>
    </message>
    <message>
        <source>The file names have no extension, so the table will not be recognised as tut when it is read; dcase has no such limit.</source>
        <translation>Die Dateinamen haben keine Endung, daher wird die Tabelle beim Lesen nicht als tut erkannt; dcase hat diese Einschränkung nicht.</translation>
    </message>
    <message>
        <source>there is no label format &quot;%1&quot;; the formats are %2</source>
        <translation>es gibt kein Labelformat „%1“; die Formate sind %2</translation>
    </message>
    <message>
        <source>line %1 holds a NUL or bytes that are not UTF-8; a label file is UTF-8 text, in one of the formats %2</source>
        <translation>Zeile %1 enthält ein NUL oder Bytes, die kein UTF-8 sind; eine Labeldatei ist UTF-8-Text in einem der Formate %2</translation>
    </message>
    <message>
        <source>does not begin a label file in a format that can be read (%1)</source>
        <translation>ist nicht der Anfang einer Labeldatei in einem lesbaren Format (%1)</translation>
    </message>
    <message>
        <source>Recordings with only tags were left out, as they would look empty: %1.</source>
        <translation>Aufnahmen, die nur Tags haben, wurden ausgelassen, da sie leer erschienen wären: %1.</translation>
    </message>
    <message>
        <source>Files replaced: %1. Their old content is kept, as in %2.</source>
        <translation>Ersetzte Dateien: %1. Ihr alter Inhalt bleibt erhalten, etwa in %2.</translation>
    </message>
    <message>
        <source>a file in the %1 format holds only one recording</source>
        <translation>eine Datei im Format %1 enthält nur eine Aufnahme</translation>
    </message>
    <message>
        <source>Frequency bands were left out, because the %1 format has none.</source>
        <translation>Frequenzbänder wurden ausgelassen, weil das Format %1 keine kennt.</translation>
    </message>
    <message>
        <source>Notes were left out, because the %1 format has none.</source>
        <translation>Notizen wurden ausgelassen, weil das Format %1 keine kennt.</translation>
    </message>
    <message>
        <source>Channels were left out, because the %1 format has none.</source>
        <translation>Kanäle wurden ausgelassen, weil das Format %1 keine kennt.</translation>
    </message>
    <message>
        <source>Scores were left out, because the %1 format has none.</source>
        <translation>Scores wurden ausgelassen, weil das Format %1 keine kennt.</translation>
    </message>
    <message>
        <source>Tags of whole recordings were left out, because the %1 format has none.</source>
        <translation>Tags ganzer Aufnahmen wurden ausgelassen, weil das Format %1 keine kennt.</translation>
    </message>
    <message>
        <source>The length of the audio is unknown, so it was assumed to end with its last event.</source>
        <translation>Die Länge des Audios ist unbekannt, daher wurde angenommen, dass es mit dem letzten Ereignis endet.</translation>
    </message>
    <message>
        <source>The sample rate is unknown, so %1 Hz was assumed.</source>
        <translation>Die Abtastrate ist unbekannt, daher wurden %1 Hz angenommen.</translation>
    </message>
    <message>
        <source>is a file, but this format needs a folder, for a file per recording</source>
        <translation>ist eine Datei, aber dieses Format braucht einen Ordner, für eine Datei je Aufnahme</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>kann nicht als Ordner angelegt werden</translation>
    </message>
    <message>
        <source>is below the low frequency, %1</source>
        <translation>liegt unter der unteren Frequenz, %1</translation>
    </message>
    <message>
        <source>a table of durations starts with the headings filename and duration</source>
        <translation>eine Tabelle der Dauern beginnt mit den Überschriften filename und duration</translation>
    </message>
    <message>
        <source>cannot be a duration</source>
        <translation>kann keine Dauer sein</translation>
    </message>
    <message>
        <source>has another duration further up</source>
        <translation>hat weiter oben eine andere Dauer</translation>
    </message>
    <message>
        <source>rows with a class but no times</source>
        <translation>Zeilen mit Klasse, aber ohne Zeiten</translation>
    </message>
    <message>
        <source>titles and repeated headers</source>
        <translation>Titel und wiederholte Kopfzeilen</translation>
    </message>
    <message>
        <source>has a quote that does not close at the end of its field, on the same line</source>
        <translation>hat ein Anführungszeichen, das nicht am Ende seines Felds in derselben Zeile geschlossen wird</translation>
    </message>
    <message>
        <source>has %1 fields, not %2; put quotes around a value that holds the separator</source>
        <translation>hat %1 Felder statt %2; setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>is neither an event nor a file name with an extension; correct or remove it, or put it in quotes if it does name a file</source>
        <translation>ist weder ein Ereignis noch ein Dateiname mit Endung; korrigieren oder entfernen Sie den Eintrag, oder setzen Sie ihn in Anführungszeichen, falls er doch eine Datei nennt</translation>
    </message>
    <message>
        <source>rows that only name a recording</source>
        <translation>Zeilen, die nur eine Aufnahme nennen</translation>
    </message>
    <message>
        <source>a table of several recordings needs a name for each</source>
        <translation>eine Tabelle mit mehreren Aufnahmen braucht für jede einen Namen</translation>
    </message>
    <message>
        <source>heads more than one column</source>
        <translation>steht über mehr als einer Spalte</translation>
    </message>
    <message>
        <source>line %1: the JSON is faulty (%2)</source>
        <translation>Zeile %1: das JSON ist fehlerhaft (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or not a number</source>
        <translation>„%1“ fehlt oder ist keine Zahl</translation>
    </message>
    <message>
        <source>Tabs, line breaks and other control characters in names and notes became spaces, and spaces around them were left out.</source>
        <translation>Tabulatoren, Zeilenumbrüche und andere Steuerzeichen in Namen und Notizen wurden zu Leerzeichen; umgebende Leerzeichen wurden entfernt.</translation>
    </message>
    <message>
        <source>Classes and notes that a spreadsheet would run as a formula got a &apos; in front. Earmark removes it when reading; other programs do not.</source>
        <translation>Klassen und Notizen, die eine Tabellenkalkulation als Formel ausführen würde, wurde ein &apos; vorangestellt. Earmark entfernt es beim Lesen, andere Programme nicht.</translation>
    </message>
    <message>
        <source>File names that a spreadsheet would run as a formula got ./ in front.</source>
        <translation>Dateinamen, die eine Tabellenkalkulation als Formel ausführen würde, wurde ./ vorangestellt.</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>ist keine Zahl</translation>
    </message>
    <message>
        <source>is a negative time</source>
        <translation>ist eine negative Zeit</translation>
    </message>
    <message>
        <source>is past the limit of %1 seconds; is it in another unit?</source>
        <translation>überschreitet die Grenze von %1 Sekunden; ist die Einheit eine andere?</translation>
    </message>
    <message>
        <source>%1 s %2</source>
        <translation>%1 s %2</translation>
    </message>
    <message>
        <source>the event ends at %1 s, before its start at %2 s</source>
        <translation>das Ereignis endet bei %1 s, vor seinem Anfang bei %2 s</translation>
    </message>
    <message>
        <source>lacks a number in column %1</source>
        <translation>hat keine Zahl in Spalte %1</translation>
    </message>
    <message>
        <source>in column %1 is not a number such as 12.5</source>
        <translation>in Spalte %1 ist keine Zahl wie 12.5</translation>
    </message>
    <message>
        <source>ends the event before its start at %1</source>
        <translation>beendet das Ereignis vor seinem Anfang bei %1</translation>
    </message>
    <message>
        <source>could be in thousands, because the file has both points and commas in its numbers; use one decimal mark and no thousands separator</source>
        <translation>könnte Tausender meinen, weil die Zahlen der Datei sowohl Punkte als auch Kommas enthalten; verwenden Sie ein einheitliches Dezimalzeichen und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; %3</source>
        <translation>Zeile %1: „%2“ %3</translation>
    </message>
    <message>
        <source>the XML is faulty (%1)</source>
        <translation>das XML ist fehlerhaft (%1)</translation>
    </message>
    <message>
        <source>in the attribute %1 is not a number</source>
        <translation>im Attribut %1 ist keine Zahl</translation>
    </message>
    <message>
        <source>lacks the attribute %1</source>
        <translation>hat kein Attribut %1</translation>
    </message>
    <message>
        <source>A tier cannot hold overlap, so classes that overlap themselves got several.</source>
        <translation>Eine Ebene erlaubt keine Überlappung, daher haben Klassen, die sich selbst überlappen, mehrere erhalten.</translation>
    </message>
    <message>
        <source>the segment length must be at least a microsecond, not %1 s</source>
        <translation>die Segmentlänge muss mindestens eine Mikrosekunde betragen, nicht %1 s</translation>
    </message>
    <message>
        <source>Computing PSDS</source>
        <translation>PSDS wird berechnet</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; fits both &quot;%2&quot; and &quot;%3&quot;; give the folders and extensions in both tables</source>
        <translation>der Name „%1“ passt zu „%2“ und zu „%3“; geben Sie in beiden Tabellen Ordner und Endungen an</translation>
    </message>
    <message>
        <source>the reference lists no file</source>
        <translation>die Referenz nennt keine Datei</translation>
    </message>
    <message>
        <source>one table names no recording and the other has several, so they cannot be paired</source>
        <translation>eine Tabelle nennt keine Aufnahme und die andere mehrere, daher lassen sie sich nicht zuordnen</translation>
    </message>
    <message>
        <source>no file of the estimate (such as &quot;%1&quot;) is in the reference (such as &quot;%2&quot;)</source>
        <translation>keine Datei der Schätzung (etwa „%1“) steht in der Referenz (etwa „%2“)</translation>
    </message>
    <message>
        <source>Files of the reference that the estimate lacks count as nothing found: %1, such as &quot;%2&quot;.</source>
        <translation>Für Dateien der Referenz, die in der Schätzung fehlen, gilt nichts als gefunden: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>Files of the estimate that the reference lacks are left out: %1, such as &quot;%2&quot;.</source>
        <translation>Dateien der Schätzung, die in der Referenz fehlen, werden ausgelassen: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>Events without a class are left out: %1 in the reference and %2 in the estimate.</source>
        <translation>Ereignisse ohne Klasse werden ausgelassen: %1 in der Referenz und %2 in der Schätzung.</translation>
    </message>
    <message>
        <source>The tables share no class: the reference has names such as &quot;%1&quot;, the estimate &quot;%2&quot;.</source>
        <translation>Die Tabellen haben keine gemeinsame Klasse: Die Referenz hat Namen wie „%1“, die Schätzung wie „%2“.</translation>
    </message>
    <message>
        <source>Files of the reference that have only tags count only for tagging: %1.</source>
        <translation>Dateien der Referenz, die nur Tags haben, zählen nur für das Tagging: %1.</translation>
    </message>
    <message>
        <source>is a safetensors file, but not an Earmark model</source>
        <translation>ist eine safetensors-Datei, aber kein Earmark-Modell</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (model format %1; this version reads %2)</source>
        <translation>wurde von einem neueren Earmark gespeichert (Modellformat %1; diese Version liest %2)</translation>
    </message>
    <message>
        <source>the model&apos;s “%1” is missing or damaged</source>
        <translation>der Eintrag „%1“ des Modells fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>holds a network that this version does not know: “%1”</source>
        <translation>enthält ein Netz, das diese Version nicht kennt: „%1“</translation>
    </message>
    <message>
        <source>the model&apos;s weights are damaged (their checksum is wrong)</source>
        <translation>die Gewichte des Modells sind beschädigt (ihre Prüfsumme ist falsch)</translation>
    </message>
    <message>
        <source>is a folder, where a model (NAME.safetensors) is expected</source>
        <translation>ist ein Ordner, erwartet wird aber ein Modell (NAME.safetensors)</translation>
    </message>
    <message>
        <source>is not a model file (it is not in the safetensors format)</source>
        <translation>ist keine Modelldatei (nicht im Format safetensors)</translation>
    </message>
    <message>
        <source>the model file is cut off</source>
        <translation>die Modelldatei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the model&apos;s header is damaged (%1)</source>
        <translation>der Header des Modells ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged, or does not hold floats</source>
        <translation>der Tensor „%1“ ist beschädigt oder enthält keine Gleitkommazahlen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Wird gezeichnet</translation>
    </message>
    <message>
        <source>earmark-figures is missing or failed (%1)</source>
        <translation>earmark-figures fehlt oder ist fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>%1.json was not drawn as PNG and PDF, because %2. That program can draw it on another machine.</source>
        <translation>%1.json wurde nicht als PNG und PDF gezeichnet, denn %2. Dieses Programm kann die Datei auf einem anderen Rechner zeichnen.</translation>
    </message>
    <message>
        <source>cannot be drawn in the temporary folder</source>
        <translation>kann im temporären Ordner nicht gezeichnet werden</translation>
    </message>
    <message>
        <source>has a panel whose kind is not one of %1</source>
        <translation>hat ein Teilbild, dessen Art keine der folgenden ist: %1</translation>
    </message>
    <message>
        <source>has a matrix whose rows differ in length</source>
        <translation>hat eine Matrix mit unterschiedlich langen Zeilen</translation>
    </message>
    <message>
        <source>is not a figure, which is a JSON object with a list of panels</source>
        <translation>ist keine Abbildung, also kein JSON-Objekt mit einer Liste von Teilbildern</translation>
    </message>
    <message>
        <source>“%1” cannot name the files of a section</source>
        <translation>„%1“ eignet sich nicht als Name für die Dateien eines Abschnitts</translation>
    </message>
    <message>
        <source>is not from an earlier report, and would be overwritten; move it or choose another folder</source>
        <translation>stammt nicht aus einem früheren Bericht und würde überschrieben; verschieben Sie die Datei oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>has been changed since the earlier report wrote it, and would be lost; move it or choose another folder</source>
        <translation>wurde seit dem früheren Bericht geändert und ginge verloren; verschieben Sie die Datei oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>is a file, but a report needs a folder</source>
        <translation>ist eine Datei, aber ein Bericht braucht einen Ordner</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>is being written by another analysis</source>
        <translation>wird gerade von einer anderen Analyse geschrieben</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. The CSV file has all.</source>
        <translation>Dies sind die ersten %1 von %2 Zeilen. Die CSV-Datei enthält alle.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, Untergrenze</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, Obergrenze</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>%1 Perplexity %2, seed %3.</source>
        <translation>%1 Perplexität %2, Seed %3.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Forward outputs of layer %1</source>
        <translation>Vorwärtsausgaben von Schicht %1</translation>
    </message>
    <message>
        <source>Backward outputs of layer %1</source>
        <translation>Rückwärtsausgaben von Schicht %1</translation>
    </message>
    <message>
        <source>Forward and backward outputs of layer %1</source>
        <translation>Vorwärts- und Rückwärtsausgaben von Schicht %1</translation>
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
        <translation>t-SNE einer rekurrenten Schicht</translation>
    </message>
    <message>
        <source>A point is a frame. Near points are alike to the model; distances between clusters mean little. </source>
        <translation>Ein Punkt ist ein Frame. Nahe Punkte sind für das Modell ähnlich; Abstände zwischen Clustern sagen wenig aus. </translation>
    </message>
    <message>
        <source>Fewer than two classes have an AUC in this split, so there are no best and worst ones. A class needs frames in which it is present, and checked frames in which it is absent.</source>
        <translation>Weniger als zwei Klassen haben in diesem Split eine AUC, daher gibt es keine besten und schlechtesten. Eine Klasse braucht Frames, in denen sie vorhanden ist, und geprüfte Frames, in denen sie abwesend ist.</translation>
    </message>
    <message>
        <source>t-SNE of each direction</source>
        <translation>t-SNE jeder Richtung</translation>
    </message>
    <message>
        <source>Backward t-SNE</source>
        <translation>t-SNE rückwärts</translation>
    </message>
    <message>
        <source>Forward t-SNE</source>
        <translation>t-SNE vorwärts</translation>
    </message>
    <message>
        <source>(a) Best %1: true labels</source>
        <translation>(a) Beste %1: wahre Labels</translation>
    </message>
    <message>
        <source>(b) Best %1: predictions</source>
        <translation>(b) Beste %1: Vorhersagen</translation>
    </message>
    <message>
        <source>(c) Worst %1: true labels</source>
        <translation>(c) Schlechteste %1: wahre Labels</translation>
    </message>
    <message>
        <source>(d) Worst %1: predictions</source>
        <translation>(d) Schlechteste %1: Vorhersagen</translation>
    </message>
    <message>
        <source>Forward against backward outputs</source>
        <translation>Vorwärts- gegen Rückwärtsausgaben</translation>
    </message>
    <message>
        <source>A point is a frame, placed by a 1-D t-SNE of each direction of layer %1. It is red where the model&apos;s prediction is not its label. Best by AUC: %2. Worst: %3. %4</source>
        <translation>Ein Punkt ist ein Frame, platziert durch ein 1D-t-SNE jeder Richtung von Schicht %1. Er ist rot, wo die Vorhersage des Modells nicht seinem Label entspricht. Beste nach AUC: %2. Schlechteste: %3. %4</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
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
        <translation>Dieses Modell hat keine Rückwärtsrichtung: Seine rekurrenten Schichten lesen nur vorwärts in der Zeit.</translation>
    </message>
    <message>
        <source>None of the chosen classes has a labelled frame in this split.</source>
        <translation>Keine der gewählten Klassen hat in diesem Split einen annotierten Frame.</translation>
    </message>
    <message>
        <source>All frames are of “%1”, and a single class has nothing to be told apart from.</source>
        <translation>Alle Frames gehören zu „%1“, und eine einzelne Klasse lässt sich von nichts unterscheiden.</translation>
    </message>
    <message>
        <source>There are too few frames: it takes at least %1.</source>
        <translation>Es gibt zu wenige Frames: Nötig sind mindestens %1.</translation>
    </message>
    <message>
        <source>has no recurrent layer %1, since it has %2</source>
        <translation>hat keine rekurrente Schicht %1, sondern nur %2</translation>
    </message>
    <message>
        <source>cannot be probed, because some of its audio cannot be read</source>
        <translation>kann nicht sondiert werden, weil ein Teil des Audios nicht lesbar ist</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Kein Ereignis</translation>
    </message>
    <message>
        <source>%1 frames, in equal shares as far as each class has enough.</source>
        <translation>%1 Frames, zu gleichen Anteilen, soweit jede Klasse genug hat.</translation>
    </message>
    <message>
        <source>Frames with several classes are left out.</source>
        <translation>Frames mit mehreren Klassen werden ausgelassen.</translation>
    </message>
    <message>
        <source>A frame with several classes counts for the rarest.</source>
        <translation>Ein Frame mit mehreren Klassen zählt zur seltensten.</translation>
    </message>
    <message>
        <source>These have no event in this split, or none with a frame to draw: %1.</source>
        <translation>Diese haben in diesem Split kein Ereignis oder keines mit einem verwendbaren Frame: %1.</translation>
    </message>
    <message>
        <source>Following gradients</source>
        <translation>Gradienten werden verfolgt</translation>
    </message>
    <message>
        <source>This split has no labelled event of the model&apos;s classes, so there is no loss to follow.</source>
        <translation>Dieser Split hat kein annotiertes Ereignis der Klassen des Modells, daher gibt es keinen Verlust zu verfolgen.</translation>
    </message>
    <message>
        <source>Means over %1 chunks around labelled frames, at %2 steps a second.</source>
        <translation>Mittelwerte über %1 Abschnitte um annotierte Frames, bei %2 Schritten pro Sekunde.</translation>
    </message>
    <message>
        <source>This model has no backward direction.</source>
        <translation>Dieses Modell hat keine Rückwärtsrichtung.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Gradients along time</source>
        <translation>Gradienten im Zeitverlauf</translation>
    </message>
    <message>
        <source>The length of the training loss&apos;s gradient by each step&apos;s %1. Above, for the loss of all frames. Below, for that of one frame, at step 0: how fast it falls shows how far back each direction can learn. %2</source>
        <translation>Die Länge des Gradienten des Trainingsverlusts nach %1 jedes Schritts. Oben für den Verlust aller Frames. Unten für den eines Frames bei Schritt 0: Wie schnell er abfällt, zeigt, wie weit zurück jede Richtung lernen kann. %2</translation>
    </message>
    <message>
        <source>cell state</source>
        <translation>dem Zellzustand</translation>
    </message>
    <message>
        <source>output</source>
        <translation>der Ausgabe</translation>
    </message>
    <message>
        <source>Layer %1, all frames</source>
        <translation>Schicht %1, alle Frames</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>Gradientenbetrag</translation>
    </message>
    <message>
        <source>Layer %1, one frame</source>
        <translation>Schicht %1, ein Frame</translation>
    </message>
    <message>
        <source>Steps from the frame</source>
        <translation>Schritte ab dem Frame</translation>
    </message>
    <message>
        <source>Share of step 0</source>
        <translation>Relativ zu Schritt 0</translation>
    </message>
    <message>
        <source>Cell states along time</source>
        <translation>Zellzustände im Zeitverlauf</translation>
    </message>
    <message>
        <source>This model&apos;s recurrent layers are GRUs, which have no cell state.</source>
        <translation>Die rekurrenten Schichten dieses Modells sind GRUs, die keinen Zellzustand haben.</translation>
    </message>
    <message>
        <source>The length of the change that each step makes to the cell state. A direction starts from zeros at its own end of the chunk. %1</source>
        <translation>Der Betrag der Änderung, die jeder Schritt am Zellzustand bewirkt. Eine Richtung beginnt an ihrem Ende des Abschnitts mit Nullen. %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Cell-state change</source>
        <translation>Zellzustandsänderung</translation>
    </message>
    <message>
        <source>Filters of the raw-waveform stem</source>
        <translation>Filter der Wellenform-Eingangsstufe</translation>
    </message>
    <message>
        <source>This network starts from a mel spectrogram, so it has no filters on the waveform. The networks resglu-se and glu do.</source>
        <translation>Dieses Netz geht von einem Mel-Spektrogramm aus und hat daher keine Filter auf der Wellenform. Die Netze resglu-se und glu haben welche.</translation>
    </message>
    <message>
        <source>Filters, sorted by peak</source>
        <translation>Filter, nach Maximum sortiert</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frequenz (kHz)</translation>
    </message>
    <message>
        <source>Magnitude, of the filter&apos;s peak</source>
        <translation>Betrag, relativ zum Filtermaximum</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Peak (Hz)</source>
        <translation>Maximum (Hz)</translation>
    </message>
    <message>
        <source>A column is the magnitude spectrum of one filter, scaled to its own peak. The filters start as band-passes on the mel scale, so only departures from that curve were learned.</source>
        <translation>Eine Spalte ist das Betragsspektrum eines Filters, auf sein eigenes Maximum skaliert. Die Filter beginnen als Bandpässe auf der Mel-Skala, gelernt wurden also nur Abweichungen von dieser Kurve.</translation>
    </message>
    <message>
        <source>is not a probe of this kind, or is damaged</source>
        <translation>ist keine Sondierung dieser Art oder ist beschädigt</translation>
    </message>
    <message>
        <source>exists and is not a probe, so it will not be replaced</source>
        <translation>existiert, ist keine Sondierung und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>Forward alone</source>
        <translation>Nur vorwärts</translation>
    </message>
    <message>
        <source>Backward alone</source>
        <translation>Nur rückwärts</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>(mean)</source>
        <translation>(Mittel)</translation>
    </message>
    <message>
        <source>Frames given their own class (%, mean over classes)</source>
        <translation>Richtig zugeordnete Frames (%, Mittel über Klassen)</translation>
    </message>
    <message>
        <source>%1 in layer %2</source>
        <translation>%1 in Schicht %2</translation>
    </message>
    <message>
        <source>other stretches of %1 s</source>
        <translation>anderer Abschnitte von %1 s</translation>
    </message>
    <message>
        <source>other recordings</source>
        <translation>anderer Aufnahmen</translation>
    </message>
    <message>
        <source>Both directions against the better one alone, in points: %1. Each frame gets the class of its nearest neighbours among the outputs of %2; the t-SNE plays no part. Chance is %3%. Whiskers are standard errors, from resampling %4 independent groups. In stacked layers only the first keeps the directions apart, since the others read both from the layer below. %5</source>
        <translation>Beide Richtungen gegenüber der besseren allein, in Punkten: %1. Jeder Frame erhält die Klasse seiner nächsten Nachbarn unter den Ausgaben %2; das t-SNE spielt keine Rolle. Das Zufallsniveau ist %3 %. Die Fehlerbalken sind Standardfehler aus dem Resampling von %4 unabhängigen Gruppen. Bei gestapelten Schichten hält nur die erste die Richtungen getrennt, da die anderen beide aus der Schicht darunter lesen. %5</translation>
    </message>
    <message>
        <source>What each direction tells apart</source>
        <translation>Was jede Richtung unterscheidet</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>Fewer than two classes occur in more than one recording. Frames are judged by those of other recordings, since their own holds near copies of them.</source>
        <translation>Weniger als zwei Klassen kommen in mehr als einer Aufnahme vor. Frames werden anhand derer aus anderen Aufnahmen beurteilt, da ihre eigene fast gleiche Kopien enthält.</translation>
    </message>
    <message>
        <source>another window or command has changed the class “%1”</source>
        <translation>ein anderes Fenster oder ein Befehl hat die Klasse „%1“ geändert</translation>
    </message>
    <message>
        <source>There is already a class named “%1”.</source>
        <translation>Es gibt bereits eine Klasse namens „%1“.</translation>
    </message>
    <message>
        <source>a project holds at most %1 classes</source>
        <translation>ein Projekt enthält höchstens %1 Klassen</translation>
    </message>
    <message>
        <source>the class “%1” is in use</source>
        <translation>die Klasse „%1“ wird verwendet</translation>
    </message>
    <message>
        <source>is not an Earmark project</source>
        <translation>ist kein Earmark-Projekt</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>das Projekt ist beschädigt</translation>
    </message>
    <message>
        <source>another program keeps the project locked</source>
        <translation>ein anderes Programm hält das Projekt gesperrt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk failed or is full (%1)</source>
        <translation>der Datenträger ist defekt oder voll (%1)</translation>
    </message>
    <message>
        <source>the project or its folder is read-only, or it was moved while open</source>
        <translation>das Projekt oder sein Ordner ist schreibgeschützt, oder es wurde im geöffneten Zustand verschoben</translation>
    </message>
    <message>
        <source>cannot be opened; check that its folder exists and can be written</source>
        <translation>kann nicht geöffnet werden; prüfen Sie, ob der Ordner existiert und beschreibbar ist</translation>
    </message>
    <message>
        <source>another window or command has changed this event</source>
        <translation>ein anderes Fenster oder ein Befehl hat dieses Ereignis geändert</translation>
    </message>
    <message>
        <source>is a folder, where a project (NAME.earmark) is expected</source>
        <translation>ist ein Ordner, erwartet wird aber ein Projekt (NAME.earmark)</translation>
    </message>
    <message>
        <source>another window or command has labelled %1</source>
        <translation>ein anderes Fenster oder ein Befehl hat %1 annotiert</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (project format %1; this version reads %2)</source>
        <translation>wurde von einem neueren Earmark gespeichert (Projektformat %1; diese Version liest %2)</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same settings, apart from seeds and the folders above their files</source>
        <translation>„%1“ und „%2“ haben dieselben Einstellungen, abgesehen von Seeds und den Ordnern über ihren Dateien</translation>
    </message>
    <message>
        <source>two recipes are named “%1”; add ,name=NAME to one</source>
        <translation>zwei Rezepte heißen „%1“; ergänzen Sie bei einem ,name=NAME</translation>
    </message>
    <message>
        <source>its seed is too high to count up from</source>
        <translation>der Seed ist zu hoch, um von ihm aus weiterzuzählen</translation>
    </message>
    <message>
        <source>the reference “%1” is not the name of a compared recipe</source>
        <translation>die Referenz „%1“ ist nicht der Name eines verglichenen Rezepts</translation>
    </message>
    <message>
        <source>Results in %1 that are for other labels or splits, and are not used: %2.</source>
        <translation>Ergebnisse in %1, die zu anderen Labels oder Splits gehören und nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>cannot be made a folder</source>
        <translation>kann nicht als Ordner angelegt werden</translation>
    </message>
    <message>
        <source>its labels have changed during the comparison</source>
        <translation>die Labels haben sich während des Vergleichs geändert</translation>
    </message>
    <message>
        <source>no run has finished, so there is nothing to compare</source>
        <translation>kein Lauf ist abgeschlossen, daher gibt es nichts zu vergleichen</translation>
    </message>
    <message>
        <source>(a) Steps to convergence</source>
        <translation>(a) Schritte bis zur Konvergenz</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>(b) Validation loss of each run</source>
        <translation>(b) Validierungsverlust jedes Laufs</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>To the lowest validation loss</source>
        <translation>Bis zum kleinsten Validierungsverlust</translation>
    </message>
    <message>
        <source>To the target F1, if all runs reach it</source>
        <translation>Bis zum Ziel-F1, wenn alle Läufe es erreichen</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>%1: ended unexpectedly, perhaps for lack of memory. %2</source>
        <translation>%1: unerwartet beendet, vielleicht aus Speichermangel. %2</translation>
    </message>
    <message>
        <source>Training the runs (%1 in all)</source>
        <translation>Läufe werden trainiert (insgesamt %1)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Steps to lowest loss</source>
        <translation>Schritte bis Verlustminimum</translation>
    </message>
    <message>
        <source>Steps to target</source>
        <translation>Schritte bis Ziel</translation>
    </message>
    <message>
        <source>Pre-training steps</source>
        <translation>Vortrainingsschritte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>(%1 von %2)</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Mean ± standard deviation over seeds, on %1 recordings of the %2 split. Scores are in percent, and segments last 50 ms.</source>
        <translation>Mittelwert ± Standardabweichung über die Seeds, auf %1 Aufnahmen des Splits „%2“. Die Ergebnisse sind in Prozent, Segmente dauern 50 ms.</translation>
    </message>
    <message>
        <source>The target for tags is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>Das Ziel für Tags ist ein Validierungs-F1 von %1: %2 % des mittleren Bestwerts von %3.</translation>
    </message>
    <message>
        <source>The target for segments is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>Das Ziel für Segmente ist ein Validierungs-F1 von %1: %2 % des mittleren Bestwerts von %3.</translation>
    </message>
    <message>
        <source>Steps count within a stage. Trained on: %1.</source>
        <translation>Schritte zählen innerhalb einer Phase. Trainiert auf: %1.</translation>
    </message>
    <message>
        <source>is not the result of a run</source>
        <translation>ist nicht das Ergebnis eines Laufs</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Every class always on</source>
        <translation>Jede Klasse immer aktiv</translation>
    </message>
    <message>
        <source>cannot hold the training features (%1). XDG_CACHE_HOME moves the cache.</source>
        <translation>kann die Trainingsmerkmale nicht aufnehmen (%1). XDG_CACHE_HOME verlegt den Cache.</translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation>%1: Training</translation>
    </message>
    <message>
        <source>%1: validation</source>
        <translation>%1: Validierung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Best step</source>
        <translation>Bester Schritt</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>F1 over</source>
        <translation>F1 über</translation>
    </message>
    <message>
        <source>best step</source>
        <translation>bester Schritt</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>50 ms segments</source>
        <translation>50-ms-Segmente</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>Verlustkurven</translation>
    </message>
    <message>
        <source>These models hold no history of their training: %1.</source>
        <translation>Diese Modelle enthalten keinen Trainingsverlauf: %1.</translation>
    </message>
    <message>
        <source>This stage ended before a loss was recorded.</source>
        <translation>Diese Phase endete, bevor ein Verlust aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>This stage was not validated.</source>
        <translation>Diese Phase wurde nicht validiert.</translation>
    </message>
    <message>
        <source>Each kind of stage has its own row, because their losses cannot be compared. A training loss is the mean since the point before. A dot marks the step whose weights were kept. Validation is as it was labelled then.</source>
        <translation>Jede Art von Phase hat eine eigene Zeile, weil ihre Verluste nicht vergleichbar sind. Ein Trainingsverlust ist das Mittel seit dem vorigen Punkt. Ein Punkt markiert den Schritt, dessen Gewichte behalten wurden. Die Validierung beruht auf den damaligen Labels.</translation>
    </message>
    <message>
        <source>is still being trained</source>
        <translation>wird noch trainiert</translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation>kann nicht gelöscht werden (%1)</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>A small network that learns well from few labels, in minutes. It fits itself to your recordings and events, and learns from unlabelled audio too.</source>
        <translation>Ein kleines Netz, das in Minuten gut aus wenigen Labels lernt. Es passt sich Ihren Aufnahmen und Ereignissen an und lernt auch aus nicht annotiertem Audio.</translation>
    </message>
    <message>
        <source>Ensemble (most accurate)</source>
        <translation>Ensemble (am genauesten)</translation>
    </message>
    <message>
        <source>Three compact networks that decide together. It takes three times as long to train and to run.</source>
        <translation>Drei kompakte Netze, die gemeinsam entscheiden. Training und Anwendung dauern dreimal so lange.</translation>
    </message>
    <message>
        <source>Compact with a pretrained encoder</source>
        <translation>Kompakt mit vortrainiertem Encoder</translation>
    </message>
    <message>
        <source>Compact, joined to the first layers of Whisper. The first run fetches 151 MB from Hugging Face.</source>
        <translation>Kompakt, verbunden mit den ersten Schichten von Whisper. Der erste Lauf lädt 151 MB von Hugging Face.</translation>
    </message>
    <message>
        <source>CBRNN</source>
        <translation>CBRNN</translation>
    </message>
    <message>
        <source>The first paper&apos;s network. It learns from events, or from tags if they are most of the labels.</source>
        <translation>Das Netz des ersten Papers. Es lernt aus Ereignissen oder aus Tags, wenn diese die meisten Labels ausmachen.</translation>
    </message>
    <message>
        <source>tl-CBRNN: pre-train, then transfer</source>
        <translation>tl-CBRNN: Vortraining, dann Transfer</translation>
    </message>
    <message>
        <source>The CBRNN, which first learns from synthetic scenes. They are made from your own events, or from a folder of sounds.</source>
        <translation>Das CBRNN, das zuerst aus synthetischen Szenen lernt. Sie entstehen aus Ihren eigenen Ereignissen oder aus einem Ordner mit Geräuschen.</translation>
    </message>
    <message>
        <source>CRNN (baseline)</source>
        <translation>CRNN (Baseline)</translation>
    </message>
    <message>
        <source>The CBRNN without its backward direction.</source>
        <translation>Das CBRNN ohne seine Rückwärtsrichtung.</translation>
    </message>
    <message>
        <source>CBRNN from tags</source>
        <translation>CBRNN aus Tags</translation>
    </message>
    <message>
        <source>The second paper&apos;s three stages on the CBRNN. They use tags, events and unlabelled audio.</source>
        <translation>Die drei Phasen des zweiten Papers mit dem CBRNN. Sie nutzen Tags, Ereignisse und nicht annotiertes Audio.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, narrow</source>
        <translation>ResGLU-SE aus Tags, schmal</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages, at a quarter of the width, which a processor can train.</source>
        <translation>Das Netz und die drei Phasen des zweiten Papers, mit einem Viertel der Breite, sodass ein Prozessor zum Training genügt.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, full size</source>
        <translation>ResGLU-SE aus Tags, volle Größe</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages at full size. This is work for a GPU.</source>
        <translation>Das Netz und die drei Phasen des zweiten Papers in voller Größe. Das ist Arbeit für eine GPU.</translation>
    </message>
    <message>
        <source>there is no preset “%1”; there are %2</source>
        <translation>es gibt keine Vorgabe „%1“; verfügbar sind %2</translation>
    </message>
    <message>
        <source>%1 is held out to judge the model, so its labels do not teach it.</source>
        <translation>%1 ist zur Beurteilung des Modells zurückgehalten, daher lernt es nicht aus diesen Labels.</translation>
    </message>
    <message>
        <source>Parts of %1 are held out to judge the model, so the labels there do not teach it.</source>
        <translation>Teile von %1 sind zur Beurteilung des Modells zurückgehalten, daher lernt es nicht aus den dortigen Labels.</translation>
    </message>
    <message>
        <source>Learning the corrections</source>
        <translation>Korrekturen werden gelernt</translation>
    </message>
    <message>
        <source>has no model yet; train one first</source>
        <translation>hat noch kein Modell; trainieren Sie zuerst eines</translation>
    </message>
    <message>
        <source>The model has learned all events and checked time already.</source>
        <translation>Das Modell hat bereits alle Ereignisse und alle geprüfte Zeit gelernt.</translation>
    </message>
    <message>
        <source>There are more new labels than one quick update takes. Update again, or train anew.</source>
        <translation>Es gibt mehr neue Labels, als ein Schnellupdate verarbeitet. Wiederholen Sie das Update oder trainieren Sie neu.</translation>
    </message>
    <message>
        <source>has had no quick update, so there is none to revert</source>
        <translation>hatte kein Schnellupdate, daher lässt sich keines zurücknehmen</translation>
    </message>
    <message>
        <source>the loss diverged at step %1; try a lower --learning-rate.</source>
        <translation>der Verlust ist bei Schritt %1 divergiert; versuchen Sie eine kleinere --learning-rate.</translation>
    </message>
    <message>
        <source> The best model until then is %1.</source>
        <translation> Das bis dahin beste Modell ist %1.</translation>
    </message>
    <message>
        <source>there is not enough memory on %1 for a batch of %2; try a smaller --batch-size.</source>
        <translation>der Speicher auf %1 reicht nicht für einen Batch von %2; versuchen Sie eine kleinere --batch-size.</translation>
    </message>
    <message>
        <source>Unlabelled clips that got pseudo-labels: %1 of %2.</source>
        <translation>Nicht annotierte Clips, die Pseudolabels erhalten haben: %1 von %2.</translation>
    </message>
    <message>
        <source>not saved, because the model finds none of the validation events. Label more, or train for more steps.</source>
        <translation>nicht gespeichert, weil das Modell keines der Validierungsereignisse findet. Annotieren Sie mehr oder trainieren Sie mit mehr Schritten.</translation>
    </message>
    <message>
        <source>is the model that the run starts from; give the new one another name</source>
        <translation>ist das Modell, von dem der Lauf ausgeht; geben Sie dem neuen einen anderen Namen</translation>
    </message>
    <message>
        <source>is being trained by another process</source>
        <translation>wird gerade von einem anderen Prozess trainiert</translation>
    </message>
    <message>
        <source>can be resumed only by the command that started it, which is %1</source>
        <translation>kann nur mit dem Befehl fortgesetzt werden, der den Lauf gestartet hat, also %1</translation>
    </message>
    <message>
        <source>the weights do not fit the network (%1)</source>
        <translation>die Gewichte passen nicht zum Netz (%1)</translation>
    </message>
    <message>
        <source>Augmenting training audio</source>
        <translation>Trainingsaudio wird augmentiert</translation>
    </message>
    <message>
        <source>Reading training audio</source>
        <translation>Trainingsaudio wird gelesen</translation>
    </message>
    <message>
        <source>Reading validation audio</source>
        <translation>Validierungsaudio wird gelesen</translation>
    </message>
    <message>
        <source>Reading unlabelled audio</source>
        <translation>Nicht annotiertes Audio wird gelesen</translation>
    </message>
    <message>
        <source>has other classes than before, so the run cannot be resumed</source>
        <translation>hat andere Klassen als zuvor, daher kann der Lauf nicht fortgesetzt werden</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>Synthetische Szenen</translation>
    </message>
    <message>
        <source>Tags on every frame</source>
        <translation>Tags auf jedem Frame</translation>
    </message>
    <message>
        <source>Tags on loud frames</source>
        <translation>Tags auf lauten Frames</translation>
    </message>
    <message>
        <source>Refining on events</source>
        <translation>Verfeinerung mit Ereignissen</translation>
    </message>
    <message>
        <source>Events and unlabelled audio</source>
        <translation>Ereignisse und nicht annotiertes Audio</translation>
    </message>
    <message>
        <source>With fewer than %1 training examples, these will hardly be learned: %2.</source>
        <translation>Mit weniger als %1 Trainingsbeispielen werden diese kaum gelernt: %2.</translation>
    </message>
    <message>
        <source>The test split has no events or tags, so the model cannot be scored on it.</source>
        <translation>Der Testsplit hat weder Ereignisse noch Tags, daher kann das Modell nicht an ihm bewertet werden.</translation>
    </message>
    <message>
        <source>The training split has no events to make scenes from. Choose a folder of sounds.</source>
        <translation>Der Trainingssplit hat keine Ereignisse, aus denen sich Szenen bilden lassen. Wählen Sie einen Ordner mit Geräuschen.</translation>
    </message>
    <message>
        <source>The run fails unless missing audio is found again, such as %1.</source>
        <translation>Der Lauf schlägt fehl, wenn fehlendes Audio nicht wiedergefunden wird, etwa %1.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>The network: %1.</source>
        <translation>Das Netz: %1.</translation>
    </message>
    <message>
        <source>The share of the usual channels in compact, resglu-se and glu. The default is 1.</source>
        <translation>Der Anteil der üblichen Kanäle in compact, resglu-se und glu. Standard ist 1.</translation>
    </message>
    <message>
        <source>22050 (the default) or 44100, for resglu-se and glu.</source>
        <translation>22050 (Standard) oder 44100, für resglu-se und glu.</translation>
    </message>
    <message>
        <source>strong learns from events; weak from tags, events and unlabelled audio, in three stages; tagging is the first of those. The default, auto, goes by the labels.</source>
        <translation>strong lernt aus Ereignissen; weak in drei Phasen aus Tags, Ereignissen und nicht annotiertem Audio; tagging ist die erste davon. Der Standard auto richtet sich nach den Labels.</translation>
    </message>
    <message>
        <source>Stretch, shift, compress and mix the audio, as the second paper does. The default is yes where the papers&apos; networks learn from tags.</source>
        <translation>Das Audio dehnen, verschieben, komprimieren und mischen, wie im zweiten Paper. Standard ist yes, wo die Netze der Paper aus Tags lernen.</translation>
    </message>
    <message>
        <source>Train compact without these, between commas: %1.</source>
        <translation>compact ohne diese trainieren, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>At most this many steps a stage. The default grows with the labelled audio.</source>
        <translation>Höchstens so viele Schritte je Phase. Der Standard wächst mit dem annotierten Audio.</translation>
    </message>
    <message>
        <source>Chunks in each step. The default is %1.</source>
        <translation>Abschnitte je Schritt. Standard ist %1.</translation>
    </message>
    <message>
        <source>Adam&apos;s highest rate. The default is %1 for compact, and otherwise %2.</source>
        <translation>Die höchste Lernrate von Adam. Standard ist %1 für compact, sonst %2.</translation>
    </message>
    <message>
        <source>The median filter on the scores. By default 0.5 for the weak recipes, and otherwise chosen on validation.</source>
        <translation>Der Medianfilter auf den Scores. Standardmäßig 0.5 bei den schwachen Rezepten, sonst anhand der Validierung gewählt.</translation>
    </message>
    <message>
        <source>The same seed repeats a run. The default is 0.</source>
        <translation>Derselbe Seed wiederholt einen Lauf. Standard ist 0.</translation>
    </message>
    <message>
        <source>Join a pretrained Whisper encoder to compact: a folder with its model.safetensors, or a name to fetch from Hugging Face.</source>
        <translation>Einen vortrainierten Whisper-Encoder mit compact verbinden: ein Ordner mit dessen model.safetensors oder ein Name zum Laden von Hugging Face.</translation>
    </message>
    <message>
        <source>Start from this model&apos;s convolutional layers.</source>
        <translation>Von den Faltungsschichten dieses Modells ausgehen.</translation>
    </message>
    <message>
        <source>Do not train the layers that were transferred.</source>
        <translation>Die übertragenen Schichten nicht trainieren.</translation>
    </message>
    <message>
        <source>First train on synthetic scenes, and transfer from that.</source>
        <translation>Zuerst auf synthetischen Szenen trainieren und von dort übertragen.</translation>
    </message>
    <message>
        <source>The sounds of the scenes, in a folder for each class. The default is the project&apos;s own training events.</source>
        <translation>Die Geräusche der Szenen, in einem Ordner je Klasse. Standard sind die Trainingsereignisse des Projekts.</translation>
    </message>
    <message>
        <source>Recordings to put under the scenes.</source>
        <translation>Aufnahmen, die den Szenen unterlegt werden.</translation>
    </message>
    <message>
        <source>How far each event lies above the background, in dB.</source>
        <translation>Wie weit jedes Ereignis über dem Hintergrund liegt, in dB.</translation>
    </message>
    <message>
        <source>At most this many steps on the scenes.</source>
        <translation>Höchstens so viele Schritte auf den Szenen.</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or mps. The default, auto, takes a GPU where there is one.</source>
        <translation>auto, cpu, cuda oder mps. Der Standard auto nimmt eine GPU, wenn es eine gibt.</translation>
    </message>
    <message>
        <source>Compute in float32 even where the device is faster in bfloat16.</source>
        <translation>In float32 rechnen, auch wo das Gerät mit bfloat16 schneller ist.</translation>
    </message>
    <message>
        <source>a range of dB from low to high within ±%1, such as -3:15</source>
        <translation>einen aufsteigenden dB-Bereich innerhalb von ±%1, etwa -3:15</translation>
    </message>
    <message>
        <source>the network %1 takes its sample rate from the project</source>
        <translation>das Netz %1 übernimmt seine Abtastrate vom Projekt</translation>
    </message>
    <message>
        <source>the network %1 has no width setting</source>
        <translation>das Netz %1 hat keine Einstellung für die Breite</translation>
    </message>
    <message>
        <source>the network %1 cannot run at %2 Hz</source>
        <translation>das Netz %1 kann nicht mit %2 Hz laufen</translation>
    </message>
    <message>
        <source>there is no setting “%1”</source>
        <translation>es gibt keine Einstellung „%1“</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>einen einzelnen Wert</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 erwartet %2, nicht „%3“</translation>
    </message>
    <message>
        <source>is not a settings file, which is a JSON object in UTF-8 (%1)</source>
        <translation>ist keine Einstellungsdatei, also kein JSON-Objekt in UTF-8 (%1)</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>es ist eine Liste</translation>
    </message>
    <message>
        <source>is not there, so there is no unfinished run to resume</source>
        <translation>existiert nicht, daher gibt es keinen unfertigen Lauf zum Fortsetzen</translation>
    </message>
    <message>
        <source>is not the checkpoint of a run</source>
        <translation>ist nicht der Checkpoint eines Laufs</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit the GPU&apos;s memory, so training goes on with %2.</source>
        <translation>Ein Batch von %1 passt nicht in den GPU-Speicher, daher geht das Training mit %2 weiter.</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>Training auf %1</translation>
    </message>
    <message>
        <source>Training on %1, stage %2 of %3</source>
        <translation>Training auf %1, Phase %2 von %3</translation>
    </message>
    <message>
        <source>%1 of width %2</source>
        <translation>%1 mit Breite %2</translation>
    </message>
    <message>
        <source>%1 of width %2 at %3 Hz</source>
        <translation>%1 mit Breite %2 bei %3 Hz</translation>
    </message>
    <message>
        <source>--freeze needs layers to keep: give --init or --pretrain</source>
        <translation>--freeze braucht Schichten zum Einfrieren: geben Sie --init oder --pretrain an</translation>
    </message>
    <message>
        <source>--encoder needs the network compact or ensemble</source>
        <translation>--encoder braucht das Netz compact oder ensemble</translation>
    </message>
    <message>
        <source>--encoder and --init cannot be given together; a model brings its own encoder</source>
        <translation>--encoder und --init können nicht zusammen angegeben werden; ein Modell bringt seinen eigenen Encoder mit</translation>
    </message>
    <message>
        <source>--encoder and --augment yes cannot be given together</source>
        <translation>--encoder und --augment yes können nicht zusammen angegeben werden</translation>
    </message>
    <message>
        <source>holds the network %1, whose layers do not fit %2</source>
        <translation>enthält das Netz %1, dessen Schichten nicht zu %2 passen</translation>
    </message>
    <message>
        <source>Tag recordings that lack the class as absent (the T key, twice). </source>
        <translation>Taggen Sie die Klasse in Aufnahmen, in denen sie nicht vorkommt, als abwesend (zweimal Taste T). </translation>
    </message>
    <message>
        <source>Where all events are labelled, mark the time as checked in the window (the C key). Or import the labels again: with --checked if they cover whole recordings, or else with --checked-until.</source>
        <translation>Wo alle Ereignisse annotiert sind, markieren Sie die Zeit im Fenster als geprüft (Taste C). Oder importieren Sie die Labels erneut: mit --checked, wenn sie ganze Aufnahmen abdecken, sonst mit --checked-until.</translation>
    </message>
    <message>
        <source>the training split has only tags, which need the recipe weak or tagging.</source>
        <translation>der Trainingssplit hat nur Tags, die das Rezept weak oder tagging erfordern.</translation>
    </message>
    <message>
        <source>the training split has no labelled event or tag. Draw or import some first.</source>
        <translation>der Trainingssplit hat weder annotierte Ereignisse noch Tags. Zeichnen oder importieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>no frame of the training split is known to be absent. %1</source>
        <translation>in keinem Frame des Trainingssplits ist eine Klasse als abwesend bekannt. %1</translation>
    </message>
    <message>
        <source>Left out, with no event in the training split: %1.</source>
        <translation>Ausgelassen, da ohne Ereignis im Trainingssplit: %1.</translation>
    </message>
    <message>
        <source>Left out, as never known to be absent in the training split: %1. %2</source>
        <translation>Ausgelassen, da im Trainingssplit nirgends als abwesend bekannt: %1. %2</translation>
    </message>
    <message>
        <source>no longer has the class “%1”, so the run cannot be resumed</source>
        <translation>hat die Klasse „%1“ nicht mehr, daher kann der Lauf nicht fortgesetzt werden</translation>
    </message>
    <message>
        <source>The validation split lacks events or checked time, so the training split stands in for it, and the validation scores are too good.</source>
        <translation>Dem Validierungssplit fehlen Ereignisse oder geprüfte Zeit, daher ersetzt ihn der Trainingssplit, und die Validierungsergebnisse fallen zu gut aus.</translation>
    </message>
    <message>
        <source>Validation cannot tell whether these are found, since it has none of them: %1.</source>
        <translation>Die Validierung kann nicht zeigen, ob diese gefunden werden, da sie dort nicht vorkommen: %1.</translation>
    </message>
    <message>
        <source>Too few recordings were labelled to split them whole, so they are split into blocks of time. Scores may then be better than on new recordings.</source>
        <translation>Es sind zu wenige Aufnahmen annotiert, um sie als Ganzes aufzuteilen, daher werden sie in Zeitblöcke geteilt. Die Ergebnisse können dann besser ausfallen als bei neuen Aufnahmen.</translation>
    </message>
    <message>
        <source>the training split no longer has labels of the run&apos;s classes</source>
        <translation>der Trainingssplit hat keine Labels der Klassen des Laufs mehr</translation>
    </message>
    <message>
        <source>Training recordings that have only tags are not used: %1. The recipe weak learns from them too.</source>
        <translation>Trainingsaufnahmen, die nur Tags haben, werden nicht verwendet: %1. Das Rezept weak lernt auch aus ihnen.</translation>
    </message>
    <message>
        <source>The training split has no tags that its events lack, so the recipe strong will do better.</source>
        <translation>Der Trainingssplit hat keine Tags, die über seine Ereignisse hinausgehen, daher eignet sich das Rezept strong besser.</translation>
    </message>
    <message>
        <source>Tagging unlabelled audio</source>
        <translation>Nicht annotiertes Audio wird getaggt</translation>
    </message>
    <message>
        <source>Name two authors, or another project or label file to compare with.</source>
        <translation>Nennen Sie zwei Autoren oder ein anderes Projekt oder eine Labeldatei zum Vergleich.</translation>
    </message>
    <message>
        <source>Choose two different authors.</source>
        <translation>Wählen Sie zwei verschiedene Autoren.</translation>
    </message>
    <message>
        <source>has no event by “%1”; its authors are: %2</source>
        <translation>hat kein Ereignis von „%1“; die Autoren sind: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>There is no time in which both have looked for it.</source>
        <translation>Es gibt keine Zeit, in der beide danach gesucht haben.</translation>
    </message>
    <message>
        <source>%1 has no event of it in that time.</source>
        <translation>%1 hat in dieser Zeit kein Ereignis dieser Klasse.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(kein Name)</translation>
    </message>
    <message>
        <source>this project</source>
        <translation>dieses Projekt</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>Labels werden verglichen</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked at all of each recording in which they have an event.</source>
        <translation>Ohne eigene geprüfte Zeit gilt, dass eine Person jede Aufnahme, in der sie ein Ereignis hat, ganz durchgesehen hat.</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked within %1 s of their events.</source>
        <translation>Ohne eigene geprüfte Zeit gilt, dass eine Person bis zu %1 s um ihre Ereignisse herum gesucht hat.</translation>
    </message>
    <message>
        <source>There is no time that both %1 and %2 have looked at. %3</source>
        <translation>Es gibt keine Zeit, die sowohl %1 als auch %2 durchgesehen haben. %3</translation>
    </message>
    <message>
        <source>“%1” has no curve. %2</source>
        <translation>„%1“ hat keine Kurve. %2</translation>
    </message>
    <message>
        <source>It needs frames where it is present, and frames where it is absent.</source>
        <translation>Die Klasse braucht Frames, in denen sie vorhanden ist, und Frames, in denen sie abwesend ist.</translation>
    </message>
    <message>
        <source>Ranking frames</source>
        <translation>Frames werden sortiert</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precision und Recall</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>No class of the model is both present and known to be absent in this split, so there are no curves.</source>
        <translation>Keine Klasse des Modells ist in diesem Split sowohl vorhanden als auch als abwesend bekannt, daher gibt es keine Kurven.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Over frames, before the median filter. A dot marks each class&apos;s threshold.</source>
        <translation>Über Frames, vor dem Medianfilter. Ein Punkt markiert die Schwelle jeder Klasse.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>Precision-Recall-Kurven</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. One chosen here would fit the test labels, and the test scores would no longer say how the model does on new audio.</source>
        <translation>Schwellen werden am Validierungssplit gewählt. Eine hier gewählte wäre an die Testlabels angepasst, und die Testergebnisse würden nicht mehr zeigen, wie das Modell bei neuem Audio abschneidet.</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. The model has learned the training audio, so one chosen here would not suit new audio.</source>
        <translation>Schwellen werden am Validierungssplit gewählt. Das Modell hat das Trainingsaudio gelernt, daher würde eine hier gewählte nicht zu neuem Audio passen.</translation>
    </message>
    <message>
        <source>Polyphonic sound detection score</source>
        <translation>Polyphonic Sound Detection Score</translation>
    </message>
    <message>
        <source>No class has an event in this split, so there is no PSDS.</source>
        <translation>Keine Klasse hat in diesem Split ein Ereignis, daher gibt es keinen PSDS.</translation>
    </message>
    <message>
        <source>Each score is the area under its curve, over all thresholds and with the model&apos;s median filter. PSDS1 asks for exact times. PSDS2 forgives them, but punishes taking one class for another. Both take the mean rate of the classes less one standard deviation, so one bad class costs much.</source>
        <translation>Jeder Wert ist die Fläche unter seiner Kurve, über alle Schwellen und mit dem Medianfilter des Modells. PSDS1 verlangt genaue Zeiten. PSDS2 ist dabei nachsichtig, bestraft aber das Verwechseln von Klassen. Beide nehmen die mittlere Rate der Klassen abzüglich einer Standardabweichung, sodass eine einzige schlechte Klasse viel kostet.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Effective false positives per hour</source>
        <translation>Effektive Falsch-Positive pro Stunde</translation>
    </message>
    <message>
        <source>Effective true positive rate</source>
        <translation>Effektive Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>Neither side has any event, so nothing is taken for anything.</source>
        <translation>Keine Seite hat ein Ereignis, daher wird nichts verwechselt.</translation>
    </message>
    <message>
        <source>Only one class occurs, so none can be taken for another. The table has its misses and false alarms.</source>
        <translation>Es kommt nur eine Klasse vor, daher kann keine verwechselt werden. Die Tabelle zeigt Verpasstes und Fehlalarme.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>Which class is taken for which</source>
        <translation>Welche Klasse mit welcher verwechselt wird</translation>
    </message>
    <message>
        <source>Counted in %1 s segments; each row adds up to 100%. Where events overlap, a class on both sides is correct first. The classes that are left are paired in equal shares, and what has no partner goes to the last row or column.</source>
        <translation>Gezählt in Segmenten von %1 s; jede Zeile ergibt 100 %. Wo Ereignisse überlappen, gilt zuerst eine Klasse, die auf beiden Seiten vorkommt, als richtig. Die übrigen Klassen werden zu gleichen Anteilen gepaart, und was keinen Partner hat, kommt in die letzte Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Share of the row (%)</source>
        <translation>Anteil an der Zeile (%)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Of the row</source>
        <translation>Zeilenanteil</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Annotiert</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>(false alarm)</source>
        <translation>(Fehlalarm)</translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation>(verpasst)</translation>
    </message>
    <message>
        <source>its scores are not in the cache folder; try again</source>
        <translation>die Scores liegen nicht im Cache-Ordner; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>Waiting for the model, which is already running</source>
        <translation>Warten auf das Modell, das bereits läuft</translation>
    </message>
    <message>
        <source>has changed on disk; try again</source>
        <translation>wurde auf dem Datenträger geändert; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>No class has this score in this split.</source>
        <translation>Keine Klasse hat diese Metrik in diesem Split.</translation>
    </message>
    <message>
        <source>Only %1 misses it</source>
        <translation>Nur von %1 verpasst</translation>
    </message>
    <message>
        <source>False alarm of %1 only</source>
        <translation>Fehlalarm nur bei %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>The difference is %1 less %2, on the same audio and with %3 s segments. Low and High bound it, with both models scored on each resample.</source>
        <translation>Die Differenz ist %1 minus %2, auf demselben Audio und mit Segmenten von %3 s. Für Unter- und Obergrenze werden beide Modelle an jeder Bootstrap-Stichprobe bewertet.</translation>
    </message>
    <message>
        <source>%1 lacks these classes, whose events count as missed: %2.</source>
        <translation>In %1 fehlen diese Klassen, deren Ereignisse als verpasst zählen: %2.</translation>
    </message>
    <message>
        <source>Two models</source>
        <translation>Zwei Modelle</translation>
    </message>
    <message>
        <source>Classes left out, because this project lacks them: %1.</source>
        <translation>Ausgelassene Klassen, die in diesem Projekt fehlen: %1.</translation>
    </message>
    <message>
        <source>Recordings left out, because this project lacks them: %1.</source>
        <translation>Ausgelassene Aufnahmen, die in diesem Projekt fehlen: %1.</translation>
    </message>
    <message>
        <source>is this same project; compare two of its authors instead</source>
        <translation>ist dasselbe Projekt; vergleichen Sie stattdessen zwei seiner Autoren</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Missed in part</source>
        <translation>Teilweise verpasst</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>Found beyond its label</source>
        <translation>Über das Label hinaus gefunden</translation>
    </message>
    <message>
        <source>Both agree</source>
        <translation>Beide einig</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Longer in %1</source>
        <translation>Länger bei %1</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Anfang (s)</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Länge (s)</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Mittlerer Score</translation>
    </message>
    <message>
        <source>Confused with</source>
        <translation>Verwechselt mit</translation>
    </message>
    <message>
        <source>There are no confidence intervals: they need at least %1 independent recordings or groups, and these scores come from %2.</source>
        <translation>Es gibt keine Konfidenzintervalle: Sie brauchen mindestens %1 unabhängige Aufnahmen oder Gruppen, und diese Ergebnisse stammen aus %2.</translation>
    </message>
    <message>
        <source>Confidence intervals (CI) hold 95% of %1 resamples of the %2 recordings or groups (seed %3). A class gets one if it occurs in at least %4 of them.</source>
        <translation>Konfidenzintervalle (KI) umfassen 95 % von %1 Bootstrap-Stichproben der %2 Aufnahmen oder Gruppen (Seed %3). Eine Klasse erhält eines, wenn sie in mindestens %4 davon vorkommt.</translation>
    </message>
    <message>
        <source>With so few, intervals tend to be too narrow.</source>
        <translation>Bei so wenigen sind die Intervalle oft zu eng.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>%1 of %2 are listed.</source>
        <translation>%1 von %2 sind aufgelistet.</translation>
    </message>
    <message>
        <source>The longest come first. Edges that differ by up to %1 s are left out.</source>
        <translation>Die längsten stehen oben. Ränder, die um bis zu %1 s abweichen, werden ausgelassen.</translation>
    </message>
    <message>
        <source>The worst are long and confident: a stretch weighs its seconds times how wrong its mean score is. Edges that are out by up to %1 s are left out.</source>
        <translation>Am schwersten wiegen lange Fehler mit hoher Konfidenz: Ein Abschnitt zählt mit seinen Sekunden mal der Abweichung seines mittleren Scores. Ränder, die um bis zu %1 s abweichen, werden ausgelassen.</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>Ergebnisse nach Klasse</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>Die gröbsten Auslassungen</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>Die gröbsten Fehlalarme</translation>
    </message>
    <message>
        <source>Where only one model is wrong</source>
        <translation>Wo nur ein Modell irrt</translation>
    </message>
    <message>
        <source>Two annotators</source>
        <translation>Zwei Annotatoren</translation>
    </message>
    <message>
        <source>The labels of %1 are scored against those of %2, over the %3 s that both have looked at, in any split.</source>
        <translation>Die Labels von %1 werden an denen von %2 bewertet, über die %3 s, die beide durchgesehen haben, in allen Splits.</translation>
    </message>
    <message>
        <source>Which classes the annotators take for each other</source>
        <translation>Welche Klassen die Annotatoren verwechseln</translation>
    </message>
    <message>
        <source>Where the annotators disagree</source>
        <translation>Wo die Annotatoren uneinig sind</translation>
    </message>
    <message>
        <source>Scoring events</source>
        <translation>Ereignisse werden bewertet</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Resampling recordings</source>
        <translation>Stichproben der Aufnahmen werden gezogen</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> und %1 weitere</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>KI</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>The error rate is over %1 s segments, and is the sum of substitutions (S), deletions (D) and insertions (I).</source>
        <translation>Die Fehlerrate bezieht sich auf Segmente von %1 s und ist die Summe aus Ersetzungen (S), Auslassungen (D) und Einfügungen (I).</translation>
    </message>
    <message>
        <source>AUC and average precision (AP) are over frames; for all classes they are means.</source>
        <translation>AUC und mittlere Precision (AP) beziehen sich auf Frames; für alle Klassen sind es Mittelwerte.</translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <translation>Konfidenzintervalle</translation>
    </message>
    <message>
        <source>The %1 split has no labelled audio to score. Label some of its recordings, or move labelled ones to it.</source>
        <translation>Der Split „%1“ hat kein annotiertes Audio zum Bewerten. Annotieren Sie einige seiner Aufnahmen oder verschieben Sie annotierte dorthin.</translation>
    </message>
    <message>
        <source>The %1 split has only tags, which do not say when a sound happens. These scores need events. The tags are scored in the main window&apos;s Model Scores panel, and by earmark evaluate.</source>
        <translation>Der Split „%1“ hat nur Tags, die nicht sagen, wann ein Geräusch auftritt. Diese Metriken brauchen Ereignisse. Die Tags werden im Bereich „Modellbewertung“ des Hauptfensters und von earmark evaluate bewertet.</translation>
    </message>
    <message>
        <source>Recordings left out, because they have only tags: %1.</source>
        <translation>Ausgelassene Aufnahmen, die nur Tags haben: %1.</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>Scores werden gelesen</translation>
    </message>
    <message>
        <source>It has no event in this split.</source>
        <translation>Sie hat in diesem Split kein Ereignis.</translation>
    </message>
    <message>
        <source>The model lacks this class, so its events count as missed.</source>
        <translation>Dem Modell fehlt diese Klasse, daher zählen ihre Ereignisse als verpasst.</translation>
    </message>
    <message>
        <source>It is never known to be absent, so no false alarm can be counted. Mark time as checked.</source>
        <translation>Sie ist nirgends als abwesend bekannt, daher lässt sich kein Fehlalarm zählen. Markieren Sie Zeit als geprüft.</translation>
    </message>
    <message>
        <source>Cannot compute %1 mel bands at %2 frames a second from windows of %3 samples at %4 Hz</source>
        <translation>%1 Mel-Bänder bei %2 Frames pro Sekunde lassen sich nicht aus Fenstern von %3 Samples bei %4 Hz berechnen</translation>
    </message>
    <message>
        <source>A window must have 2 to %1 samples, not %2</source>
        <translation>Ein Fenster muss 2 bis %1 Samples haben, nicht %2</translation>
    </message>
    <message>
        <source>More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>Weiteres Annotieren hilft noch: Die letzte Verdopplung der Labels hat F1 um %1 ± %2 Punkte verändert.</translation>
    </message>
    <message>
        <source>Trainings this short cannot tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>So kurze Trainings zeigen nicht, ob weiteres Annotieren hilft: Die letzte Verdopplung der Labels hat F1 um %1 ± %2 Punkte verändert.</translation>
    </message>
    <message>
        <source>More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.</source>
        <translation>Weitere Labels derselben Art helfen wenig: Die letzte Verdopplung hat F1 um %1 ± %2 Punkte verändert.</translation>
    </message>
    <message>
        <source>It is too close to tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>Es ist zu knapp, um zu sagen, ob weiteres Annotieren hilft: Die letzte Verdopplung der Labels hat F1 um %1 ± %2 Punkte verändert.</translation>
    </message>
    <message>
        <source>a learning curve needs at least %1 checked passages in the training split, and there are %2; review more first</source>
        <translation>eine Lernkurve braucht mindestens %1 geprüfte Passagen im Trainingssplit, es gibt aber %2; sichten Sie zuerst mehr</translation>
    </message>
    <message>
        <source>Short trainings on these labels find too little to judge by, so label more.</source>
        <translation>Kurze Trainings mit diesen Labels finden zu wenig für ein Urteil. Annotieren Sie mehr.</translation>
    </message>
    <message>
        <source>the %1 split needs labelled events, and has none; label more recordings first</source>
        <translation>der Split „%1“ braucht annotierte Ereignisse und hat keine; annotieren Sie zuerst mehr Aufnahmen</translation>
    </message>
    <message>
        <source>Sounds unlike those checked so far</source>
        <translation>Klingt anders als das bisher Geprüfte</translation>
    </message>
    <message>
        <source>Perhaps a new kind of %1</source>
        <translation>Vielleicht eine neue Variante von %1</translation>
    </message>
    <message>
        <source>The model may be wrong about %1</source>
        <translation>Das Modell irrt vielleicht bei %1</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>is not indexed yet</source>
        <translation>ist noch nicht indiziert</translation>
    </message>
    <message>
        <source>has no frequencies in the example&apos;s band</source>
        <translation>hat keine Frequenzen im Band des Beispiels</translation>
    </message>
    <message>
        <source>the example lies outside it</source>
        <translation>das Beispiel liegt außerhalb der Aufnahme</translation>
    </message>
    <message>
        <source>nothing in the example stands out from the background</source>
        <translation>nichts im Beispiel hebt sich vom Hintergrund ab</translation>
    </message>
    <message>
        <source>the example&apos;s recording is not among those to search</source>
        <translation>die Aufnahme des Beispiels gehört nicht zu den durchsuchten</translation>
    </message>
    <message>
        <source>Seed %1, %2 min from the queue:</source>
        <translation>Seed %1, %2 min aus der Sichtungsliste:</translation>
    </message>
    <message>
        <source>Seed %1, %2 min at random:</source>
        <translation>Seed %1, %2 min zufällig:</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>no model, so F1 0 (%1)</source>
        <translation>kein Modell, daher F1 0 (%1)</translation>
    </message>
    <message>
        <source>the seed is too high to count up from</source>
        <translation>der Seed ist zu hoch, um von ihm aus weiterzuzählen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Sichtungsliste</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>%1: minutes</source>
        <translation>%1: Minuten</translation>
    </message>
    <message>
        <source>%1: F1</source>
        <translation>%1: F1</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Minutes to match</source>
        <translation>Minuten bis Gleichstand</translation>
    </message>
    <message>
        <source>What reviewing gains</source>
        <translation>Was das Sichten bringt</translation>
    </message>
    <message>
        <source>Minutes reviewed</source>
        <translation>Gesichtete Minuten</translation>
    </message>
    <message>
        <source>Segment F1 (%)</source>
        <translation>Segment-F1 (%)</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Single seeds</source>
        <translation>Einzelne Seeds</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue does not in %3 min.</source>
        <translation>Zufällige Auswahl erreicht ein F1 von %1 in %2 min; die Sichtungsliste erreicht es in %3 min nicht.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs at most %3 min.</source>
        <translation>Zufällige Auswahl erreicht ein F1 von %1 in %2 min; die Sichtungsliste braucht höchstens %3 min.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs %3 min.</source>
        <translation>Zufällige Auswahl erreicht ein F1 von %1 in %2 min; die Sichtungsliste braucht %3 min.</translation>
    </message>
    <message>
        <source>F1 is over 50 ms segments of the %1 split, with its mean and standard deviation over seeds (%2).</source>
        <translation>F1 bezieht sich auf 50-ms-Segmente des Splits „%1“, mit Mittelwert und Standardabweichung über die Seeds (%2).</translation>
    </message>
    <message>
        <source>F1 against minutes reviewed</source>
        <translation>F1 gegen gesichtete Minuten</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Wird indiziert</translation>
    </message>
    <message>
        <source>no such file; if it has moved, add it again to keep its labels</source>
        <translation>Datei nicht gefunden; falls sie verschoben wurde, fügen Sie sie erneut hinzu, um ihre Labels zu behalten</translation>
    </message>
    <message>
        <source>holds other audio than when it was added, so its labels may not fit; see earmark add --keep-labels</source>
        <translation>enthält anderes Audio als beim Hinzufügen, daher passen die Labels vielleicht nicht; siehe earmark add --keep-labels</translation>
    </message>
    <message>
        <source>Looking for moved audio</source>
        <translation>Verschobenes Audio wird gesucht</translation>
    </message>
    <message>
        <source>Recordings found in a new place: %1.</source>
        <translation>An neuem Ort gefundene Aufnahmen: %1.</translation>
    </message>
    <message>
        <source>Listing audio</source>
        <translation>Audio wird aufgelistet</translation>
    </message>
    <message>
        <source>Comparing audio</source>
        <translation>Audio wird verglichen</translation>
    </message>
    <message>
        <source>the backgrounds</source>
        <translation>Hintergründe</translation>
    </message>
    <message>
        <source>Scenes use up to %1 s of each class, spread over its sounds. There is more of: %2.</source>
        <translation>Szenen verwenden bis zu %1 s jeder Klasse, verteilt auf ihre Geräusche. Mehr gibt es von: %2.</translation>
    </message>
    <message>
        <source>Left out of the scenes, as never heard alone: %1.</source>
        <translation>Nicht in den Szenen, da nie allein zu hören: %1.</translation>
    </message>
    <message>
        <source>Synthesising sounds</source>
        <translation>Geräusche werden synthetisiert</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Erkennung läuft</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation>LibTorch kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>The model lacks the class “%1”, so its events count as missed.</source>
        <translation>Dem Modell fehlt die Klasse „%1“, daher zählen ihre Ereignisse als verpasst.</translation>
    </message>
    <message>
        <source>A table of events, as the DCASE challenges and sed_eval read it.</source>
        <translation>Eine Ereignistabelle, wie sie die DCASE-Challenges und sed_eval lesen.</translation>
    </message>
    <message>
        <source>A table of the classes in each recording, without times.</source>
        <translation>Eine Tabelle der Klassen in jeder Aufnahme, ohne Zeiten.</translation>
    </message>
    <message>
        <source>A selection table of time-frequency boxes, for Raven.</source>
        <translation>Eine Auswahltabelle mit Zeit-Frequenz-Boxen für Raven.</translation>
    </message>
    <message>
        <source>A table with every detail, for spreadsheets, R and Python.</source>
        <translation>Eine Tabelle mit allen Details für Tabellenkalkulationen, R und Python.</translation>
    </message>
    <message>
        <source>A table of events without a header, as in the TUT data sets.</source>
        <translation>Eine Ereignistabelle ohne Kopfzeile, wie in den TUT-Datensätzen.</translation>
    </message>
    <message>
        <source>A label track for Audacity.</source>
        <translation>Eine Textspur für Audacity.</translation>
    </message>
    <message>
        <source>A TextGrid for Praat, with a tier for each class.</source>
        <translation>Ein TextGrid für Praat, mit einer Ebene je Klasse.</translation>
    </message>
    <message>
        <source>An annotation file for ELAN, in whole milliseconds.</source>
        <translation>Eine Annotationsdatei für ELAN, in ganzen Millisekunden.</translation>
    </message>
    <message>
        <source>JSON for the jams library and Scaper.</source>
        <translation>JSON für die Bibliothek jams und für Scaper.</translation>
    </message>
    <message>
        <source>Annotation layers for Sonic Visualiser.</source>
        <translation>Annotationsebenen für Sonic Visualiser.</translation>
    </message>
    <message>
        <source>JSON tasks for Label Studio.</source>
        <translation>JSON-Aufgaben für Label Studio.</translation>
    </message>
    <message>
        <source>Each recording gets its own file.</source>
        <translation>Jede Aufnahme erhält eine eigene Datei.</translation>
    </message>
    <message>
        <source>One file holds all recordings.</source>
        <translation>Eine Datei enthält alle Aufnahmen.</translation>
    </message>
    <message>
        <source>has no folders of recordings; to tag by folder, give the folder that holds a folder for each class</source>
        <translation>hat keine Ordner mit Aufnahmen; geben Sie zum Taggen nach Ordner den Ordner an, der einen Ordner je Klasse enthält</translation>
    </message>
    <message>
        <source>Recordings that lie in no class&apos;s folder, and get no tags: %1.</source>
        <translation>Aufnahmen, die in keinem Klassenordner liegen und keine Tags erhalten: %1.</translation>
    </message>
    <message>
        <source>Recordings whose labels differ from their folder, and stay: %1, such as “%2”.</source>
        <translation>Aufnahmen, deren Labels vom Ordner abweichen und erhalten bleiben: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>no label files were found there</source>
        <translation>dort wurden keine Labeldateien gefunden</translation>
    </message>
    <message>
        <source>an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?</source>
        <translation>ein Ereignis beginnt bei %1 s, aber %2 dauert nur %3 s; sind es die richtigen Labels, und in Sekunden?</translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder “%2”</source>
        <translation>%1 liegt nicht im Projektordner „%2“</translation>
    </message>
    <message>
        <source>it lasts %1 s, but %2 lasts %3 s</source>
        <translation>es dauert %1 s, aber %2 dauert %3 s</translation>
    </message>
    <message>
        <source>%1 is another file than %2</source>
        <translation>%1 ist eine andere Datei als %2</translation>
    </message>
    <message>
        <source>both “%1” and “%2” fit the recording %3</source>
        <translation>sowohl „%1“ als auch „%2“ passen zur Aufnahme %3</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Labels werden importiert</translation>
    </message>
    <message>
        <source>imported as events</source>
        <translation>als Ereignisse importiert</translation>
    </message>
    <message>
        <source>to import as events</source>
        <translation>als Ereignisse zu importieren</translation>
    </message>
    <message>
        <source>imported as tags</source>
        <translation>als Tags importiert</translation>
    </message>
    <message>
        <source>to import as tags</source>
        <translation>als Tags zu importieren</translation>
    </message>
    <message>
        <source>imported as proposals, for review</source>
        <translation>als Vorschläge zum Sichten importiert</translation>
    </message>
    <message>
        <source>to import as proposals, for review</source>
        <translation>als Vorschläge zum Sichten zu importieren</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>bereits vorhanden</translation>
    </message>
    <message>
        <source>skipped by choice</source>
        <translation>auf Wunsch übersprungen</translation>
    </message>
    <message>
        <source>without a recording</source>
        <translation>ohne Aufnahme</translation>
    </message>
    <message>
        <source>in refused files</source>
        <translation>in abgewiesenen Dateien</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>übergangen: %1</translation>
    </message>
    <message>
        <source>New classes: %1.</source>
        <translation>Neue Klassen: %1.</translation>
    </message>
    <message>
        <source>Recordings marked as checked: %1.</source>
        <translation>Als geprüft markierte Aufnahmen: %1.</translation>
    </message>
    <message>
        <source>Events cut off at the end of their recording: %1.</source>
        <translation>Am Ende ihrer Aufnahme abgeschnittene Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Events that lose their channel, because the recording has fewer: %1.</source>
        <translation>Ereignisse, die ihren Kanal verlieren, weil die Aufnahme weniger Kanäle hat: %1.</translation>
    </message>
    <message>
        <source>Tags of a class that was absent from the recording until now: %1.</source>
        <translation>Tags einer Klasse, die in der Aufnahme bisher abwesend war: %1.</translation>
    </message>
    <message>
        <source>Recordings checked earlier, in which the new classes are unknown: %1. Importing their tables again checks them for these too.</source>
        <translation>Früher geprüfte Aufnahmen, in denen die neuen Klassen unbekannt sind: %1. Ein erneuter Import ihrer Tabellen markiert sie auch für diese als geprüft.</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Zeilen: %1.</translation>
    </message>
    <message>
        <source>Recordings that are not fully checked: %1. The format cannot say so, and readers may take their unlabelled time as free of events.</source>
        <translation>Nicht vollständig geprüfte Aufnahmen: %1. Das Format kann das nicht ausdrücken, und beim Lesen gilt ihre nicht annotierte Zeit womöglich als ereignisfrei.</translation>
    </message>
    <message>
        <source>Recordings that are split into blocks of time: %1. Only events in the blocks of this split are written, cut at their edges, and no tags.</source>
        <translation>In Zeitblöcke geteilte Aufnahmen: %1. Geschrieben werden nur Ereignisse in den Blöcken dieses Splits, an deren Rändern abgeschnitten, und keine Tags.</translation>
    </message>
    <message>
        <source>Recordings left out, as they have no such labels and are not checked: %1.</source>
        <translation>Ausgelassene Aufnahmen, die keine solchen Labels haben und nicht geprüft sind: %1.</translation>
    </message>
    <message>
        <source>Tags left out, because the format has none: %1.</source>
        <translation>Ausgelassene Tags, weil das Format keine kennt: %1.</translation>
    </message>
    <message>
        <source>Tags that say that a class is absent, which are not written: %1.</source>
        <translation>Tags, die eine Klasse als abwesend ausweisen und nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>has no class named “%1”</source>
        <translation>hat keine Klasse namens „%1“</translation>
    </message>
    <message>
        <source>Collecting labels</source>
        <translation>Labels werden gesammelt</translation>
    </message>
    <message>
        <source>has no labels to export</source>
        <translation>hat keine Labels zum Exportieren</translation>
    </message>
    <message>
        <source>has no labels of those classes, recordings or split</source>
        <translation>hat keine Labels dieser Klassen, dieser Aufnahmen oder dieses Splits</translation>
    </message>
    <message>
        <source>Events: %1. Tags: %2. Recordings: %3, of which checked and empty: %4.</source>
        <translation>Ereignisse: %1. Tags: %2. Aufnahmen: %3, davon geprüft und leer: %4.</translation>
    </message>
    <message>
        <source>names no audio, and no recording is named like it</source>
        <translation>nennt kein Audio, und keine Aufnahme heißt wie die Datei</translation>
    </message>
    <message>
        <source>the project lacks %1 of the %2 recordings named, such as “%3”</source>
        <translation>im Projekt fehlen %1 der %2 genannten Aufnahmen, etwa „%3“</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>holds the labels of several recordings, so it cannot go to a single one</source>
        <translation>enthält die Labels mehrerer Aufnahmen und kann daher nicht einer einzelnen zugeordnet werden</translation>
    </message>
    <message>
        <source>%1; add the audio, say which recording it is (--recording), or skip it (--skip-missing)</source>
        <translation>%1; fügen Sie das Audio hinzu, nennen Sie die Aufnahme (--recording) oder überspringen Sie sie (--skip-missing)</translation>
    </message>
    <message>
        <source>%1; add them, or skip them (--skip-missing)</source>
        <translation>%1; fügen Sie sie hinzu oder überspringen Sie sie (--skip-missing)</translation>
    </message>
    <message>
        <source>The label files have no class “%1” to map.</source>
        <translation>Die Labeldateien haben keine Klasse „%1“ zum Zuordnen.</translation>
    </message>
    <message>
        <source>Thresholds chosen in the project replace the model&apos;s own for: %1.</source>
        <translation>Im Projekt gewählte Schwellen ersetzen die des Modells für: %1.</translation>
    </message>
    <message>
        <source>cannot be read, so its split cannot be scored</source>
        <translation>kann nicht gelesen werden, daher lässt sich der zugehörige Split nicht bewerten</translation>
    </message>
    <message>
        <source>holds no file; it should have a label table for each operating point</source>
        <translation>enthält keine Datei; erwartet wird eine Labeltabelle je Arbeitspunkt</translation>
    </message>
    <message>
        <source>has no duration for &quot;%1&quot;</source>
        <translation>hat keine Dauer für „%1“</translation>
    </message>
    <message>
        <source>has several names that fit &quot;%1&quot;</source>
        <translation>hat mehrere Namen, die zu „%1“ passen</translation>
    </message>
    <message>
        <source>gives &quot;%1&quot; %2 s, but its labels go on until %3 s</source>
        <translation>nennt für „%1“ %2 s, aber die Labels reichen bis %3 s</translation>
    </message>
    <message>
        <source>has only tags, and PSDS needs events</source>
        <translation>hat nur Tags, und PSDS braucht Ereignisse</translation>
    </message>
    <message>
        <source>Reading operating points</source>
        <translation>Arbeitspunkte werden gelesen</translation>
    </message>
    <message>
        <source>has no event with a class and a length, so there is no PSDS</source>
        <translation>hat kein Ereignis mit Klasse und Länge, daher gibt es keinen PSDS</translation>
    </message>
    <message>
        <source>exists and is not a model, so it will not be replaced</source>
        <translation>existiert, ist kein Modell und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>is a project, a model or a recording, so it will not be replaced by labels</source>
        <translation>ist ein Projekt, ein Modell oder eine Aufnahme und wird daher nicht durch Labels ersetzt</translation>
    </message>
    <message>
        <source>cannot be fetched (%1). A folder with its model.safetensors works too.</source>
        <translation>kann nicht heruntergeladen werden (%1). Ein Ordner mit der zugehörigen model.safetensors geht auch.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>cannot be fetched (the connection closed early)</source>
        <translation>kann nicht heruntergeladen werden (die Verbindung wurde vorzeitig beendet)</translation>
    </message>
    <message>
        <source>is not a Whisper model, which is the only kind of encoder that Earmark runs</source>
        <translation>ist kein Whisper-Modell; andere Encoder führt Earmark nicht aus</translation>
    </message>
    <message>
        <source>is not a folder with the model.safetensors of a Whisper model</source>
        <translation>ist kein Ordner mit der model.safetensors eines Whisper-Modells</translation>
    </message>
    <message>
        <source>Reading audio</source>
        <translation>Audio wird gelesen</translation>
    </message>
    <message>
        <source>%1: holds other audio than when it was added. If its length and rate are the same, earmark add --keep-labels accepts it; otherwise rename the file</source>
        <translation>%1: enthält anderes Audio als beim Hinzufügen. Wenn Länge und Abtastrate gleich sind, akzeptiert earmark add --keep-labels die Datei; benennen Sie sie andernfalls um</translation>
    </message>
    <message>
        <source>%1: shares the split of %2, which has the same audio or group</source>
        <translation>%1: liegt im selben Split wie %2, da Audio oder Gruppe gleich sind</translation>
    </message>
    <message>
        <source>Recordings added: %1.</source>
        <translation>Hinzugefügte Aufnahmen: %1.</translation>
    </message>
    <message>
        <source>Found again: %1.</source>
        <translation>Wiedergefunden: %1.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Bereits vorhanden: %1.</translation>
    </message>
    <message>
        <source>Tagged: %1.</source>
        <translation>Getaggt: %1.</translation>
    </message>
    <message>
        <source>is named like audio, where a project (NAME.earmark) is expected</source>
        <translation>heißt wie eine Audiodatei, erwartet wird aber ein Projekt (NAME.earmark)</translation>
    </message>
    <message>
        <source>tags of a class that the project has tagged as absent</source>
        <translation>Tags einer Klasse, die im Projekt als abwesend getaggt ist</translation>
    </message>
    <message>
        <source>detections without a class</source>
        <translation>Erkennungen ohne Klasse</translation>
    </message>
    <message>
        <source>detections without a time</source>
        <translation>Erkennungen ohne Zeit</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3</source>
        <translation>„%1“ könnte %2 oder %3 sein</translation>
    </message>
    <message>
        <source>has no recording named “%1”</source>
        <translation>hat keine Aufnahme namens „%1“</translation>
    </message>
    <message>
        <source>is a file, not a folder</source>
        <translation>ist eine Datei, kein Ordner</translation>
    </message>
    <message>
        <source>exists, and will not be replaced; choose another folder</source>
        <translation>existiert und wird nicht ersetzt; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>has room for %1, and the scenes take %2</source>
        <translation>hat Platz für %1, die Szenen brauchen aber %2</translation>
    </message>
    <message>
        <source>lies within %1, where the scenes would pass for sources</source>
        <translation>liegt innerhalb von %1, wo die Szenen als Quellen gelten würden</translation>
    </message>
    <message>
        <source>cannot be created</source>
        <translation>kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>Writing scenes</source>
        <translation>Szenen werden geschrieben</translation>
    </message>
    <message>
        <source>%1: files passed over, because they are in the validation or test split: %2.</source>
        <translation>%1: übergangene Dateien, weil sie im Validierungs- oder Testsplit liegen: %2.</translation>
    </message>
    <message>
        <source>holds no readable audio</source>
        <translation>enthält kein lesbares Audio</translation>
    </message>
    <message>
        <source>holds only silence</source>
        <translation>enthält nur Stille</translation>
    </message>
    <message>
        <source>%1: silent files passed over: %2, such as %3.</source>
        <translation>%1: übergangene stille Dateien: %2, etwa %3.</translation>
    </message>
    <message>
        <source>Reading sounds</source>
        <translation>Geräusche werden gelesen</translation>
    </message>
    <message>
        <source>the training split has no labelled event to make scenes of</source>
        <translation>der Trainingssplit hat kein annotiertes Ereignis, aus dem sich Szenen bilden lassen</translation>
    </message>
    <message>
        <source>The project gives the scenes no background: no sound of its training split is checked and empty for every class.</source>
        <translation>Das Projekt liefert den Szenen keinen Hintergrund: Kein Audio seines Trainingssplits ist für alle Klassen geprüft und leer.</translation>
    </message>
    <message>
        <source>has no folders; put the sounds of each class in a folder of its name</source>
        <translation>hat keine Ordner; legen Sie die Geräusche jeder Klasse in einen Ordner mit ihrem Namen</translation>
    </message>
    <message>
        <source>is neither a project nor a folder with a folder for each class</source>
        <translation>ist weder ein Projekt noch ein Ordner mit einem Ordner je Klasse</translation>
    </message>
    <message>
        <source>Reading backgrounds</source>
        <translation>Hintergründe werden gelesen</translation>
    </message>
    <message>
        <source>holds only sounds of the validation and test splits</source>
        <translation>enthält nur Geräusche aus Validierungs- und Testsplit</translation>
    </message>
    <message>
        <source>no class has a readable event that is heard alone in the training split</source>
        <translation>keine Klasse hat im Trainingssplit ein lesbares Ereignis, das allein zu hören ist</translation>
    </message>
    <message>
        <source>Test recordings left out, because the model has learned from them: %1.</source>
        <translation>Ausgelassene Testaufnahmen, aus denen das Modell gelernt hat: %1.</translation>
    </message>
    <message>
        <source>the test split has no labelled audio that the model, or the one that it started from, has not learned from</source>
        <translation>der Testsplit hat kein annotiertes Audio, aus dem weder das Modell noch sein Ausgangsmodell gelernt hat</translation>
    </message>
    <message>
        <source>the %1 split has no labelled audio to score; move some labelled recordings to it</source>
        <translation>der Split „%1“ hat kein annotiertes Audio zum Bewerten; verschieben Sie einige annotierte Aufnahmen dorthin</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>(keine Klasse)</translation>
    </message>
    <message>
        <source>A detector&apos;s output</source>
        <translation>Ausgabe eines Detektors</translation>
    </message>
    <message>
        <source>Complete by the format&apos;s convention</source>
        <translation>Laut Formatkonvention vollständig</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>No recording has this name</source>
        <translation>Keine Aufnahme hat diesen Namen</translation>
    </message>
    <message>
        <source>No recording: %1</source>
        <translation>Keine Aufnahme: %1</translation>
    </message>
    <message>
        <source>Kept without a class</source>
        <translation>Ohne Klasse übernommen</translation>
    </message>
    <message>
        <source>%1 (new class)</source>
        <translation>%1 (neue Klasse)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Audio named</source>
        <translation>Genanntes Audio</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Goes to the recording</source>
        <translation>Gehört zur Aufnahme</translation>
    </message>
    <message>
        <source>Class in the files</source>
        <translation>Klasse in den Dateien</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation>%L1 bis %L2 Hz</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>Score %L1</translation>
    </message>
    <message>
        <source>No recording</source>
        <translation>Keine Aufnahme</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Name a Folder for the Label Files</source>
        <translation>Ordner für die Labeldateien benennen</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Choose a Folder That Has a Folder for Each Class</source>
        <translation>Ordner mit einem Ordner je Klasse wählen</translation>
    </message>
    <message>
        <source>Add and Tag by Folder</source>
        <translation>Hinzufügen und nach Ordner taggen</translation>
    </message>
    <message>
        <source>Exported to %1. %2</source>
        <translation>Exportiert nach %1. %2</translation>
    </message>
    <message>
        <source>Collecting proposals</source>
        <translation>Vorschläge werden gesammelt</translation>
    </message>
    <message>
        <source>The audio cannot be read.</source>
        <translation>Das Audio kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (*.safetensors);;All files (*)</source>
        <translation>Modelle (*.safetensors);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The details list all %1 messages.</source>
        <translation>Die Details zeigen alle %1 Meldungen.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>Ereignis verschieben</translation>
    </message>
    <message>
        <source>Resize Event</source>
        <translation>Ereignisgröße ändern</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>%1 to %2 (%3 s)</source>
        <translation>%1 bis %2 (%3 s)</translation>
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
        <translation>Klassen des Modells hinzufügen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Audio and video (*.%1);;All files (*)</source>
        <translation>Audio und Video (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose Recordings</source>
        <translation>Aufnahmen wählen</translation>
    </message>
    <message>
        <source>Earmark projects (*.earmark)</source>
        <translation>Earmark-Projekte (*.earmark)</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Demo Project</source>
        <translation>Demoprojekt</translation>
    </message>
    <message>
        <source>Look out for a wobbly whistle: it is not an alarm.</source>
        <translation>Achten Sie auf ein eierndes Pfeifen: Es ist kein Alarm.</translation>
    </message>
    <message>
        <source>Give the sentences in the JSON in your language, and not in English.</source>
        <translation>Die Sätze im JSON in Ihrer Sprache statt auf Englisch ausgeben.</translation>
    </message>
    <message>
        <source>the computer is out of memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>the GPU is out of memory</source>
        <translation>der Speicher der GPU reicht nicht</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 has the wrong shape</source>
        <translation>%1 hat die falsche Form</translation>
    </message>
    <message>
        <source>%1 is missing, or has the wrong shape</source>
        <translation>%1 fehlt oder hat die falsche Form</translation>
    </message>
    <message>
        <source>%1 has no place in this network</source>
        <translation>%1 gehört nicht in dieses Netz</translation>
    </message>
    <message>
        <source>the pretrained encoder is missing, or has the wrong width</source>
        <translation>der vortrainierte Encoder fehlt oder hat die falsche Breite</translation>
    </message>
    <message>
        <source>MPS cannot be used: it needs macOS and a GPU from Apple</source>
        <translation>MPS ist nicht nutzbar: Es braucht macOS und eine GPU von Apple</translation>
    </message>
    <message>
        <source>CUDA cannot be used: %1</source>
        <translation>CUDA ist nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>Es ist kein NVIDIA-Treiber installiert</translation>
    </message>
    <message>
        <source>the NVIDIA driver offers no GPU that this LibTorch can use</source>
        <translation>Der NVIDIA-Treiber bietet keine GPU, die dieses LibTorch nutzen kann</translation>
    </message>
    <message>
        <source>%1, since the GPU cannot be used: %2</source>
        <translation>%1, da die GPU nicht nutzbar ist: %2</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Takes effect when Earmark next starts</source>
        <translation>Gilt ab dem nächsten Start von Earmark</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Alle außer Englisch hat ein Sprachmodell übersetzt</translation>
    </message>
    <message>
        <source>--shard takes I/N, where I counts from 1 to N, not “%1”</source>
        <translation>--shard erwartet I/N, wobei I von 1 bis N zählt, nicht „%1“</translation>
    </message>
    <message>
        <source>--%1 needs all shards, so give it to earmark join</source>
        <translation>--%1 braucht alle Teile; geben Sie die Option daher bei earmark join an</translation>
    </message>
    <message>
        <source>--threshold takes CLASS=SCORE or SCORE, above 0 and at most 1, not “%1”</source>
        <translation>--threshold erwartet CLASS=SCORE oder SCORE, über 0 und höchstens 1, nicht „%1“</translation>
    </message>
    <message>
        <source>lies among the recordings; keep the clips somewhere else</source>
        <translation>liegt zwischen den Aufnahmen; legen Sie die Clips woanders ab</translation>
    </message>
    <message>
        <source>Files that an earlier run had finished: %1.</source>
        <translation>Dateien, die ein früherer Lauf abgeschlossen hatte: %1.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame scores as a NumPy file.</source>
        <translation>Auch die Frame-Scores jeder Aufnahme als NumPy-Datei schreiben.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame embeddings as a NumPy file.</source>
        <translation>Auch die Frame-Embeddings jeder Aufnahme als NumPy-Datei schreiben.</translation>
    </message>
    <message>
        <source>Replace the threshold of one class, or of all. Can be repeated.</source>
        <translation>Die Schwelle einer Klasse oder aller Klassen ersetzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Do only part I of N. earmark join puts the parts together.</source>
        <translation>Nur Teil I von N bearbeiten. earmark join setzt die Teile zusammen.</translation>
    </message>
    <message>
        <source>Repeat the files that an earlier run has finished.</source>
        <translation>Die Dateien wiederholen, die ein früherer Lauf abgeschlossen hat.</translation>
    </message>
    <message>
        <source>Find events in recordings.
The format dcase-weak gives the model&apos;s tags instead. A file that cannot be read is reported, and the rest go on. Run it again to go on after an interruption.</source>
        <translation>Ereignisse in Aufnahmen finden.
Das Format dcase-weak liefert stattdessen die Tags des Modells. Eine unlesbare Datei wird gemeldet, die übrigen werden weiter verarbeitet. Nach einer Unterbrechung setzt ein erneuter Aufruf die Arbeit fort.</translation>
    </message>
    <message>
        <source>--as-labels and --as-proposals exclude each other</source>
        <translation>--as-labels und --as-proposals schließen einander aus</translation>
    </message>
    <message>
        <source>Import events without scores as proposals for review, not as labels.</source>
        <translation>Ereignisse ohne Scores als Vorschläge zum Sichten importieren, nicht als Labels.</translation>
    </message>
    <message>
        <source>Put the shards of a detection together.
Each SHARD is what detect --shard was given as -o. The result is that of one run on all files.</source>
        <translation>Die Teile einer Erkennung zusammensetzen.
Jedes SHARD ist das, was detect --shard als -o erhalten hat. Das Ergebnis gleicht dem eines einzigen Laufs über alle Dateien.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>Eigene: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>Fremde (%1): %2</translation>
    </message>
    <message>
        <source>Open disagreements: %1</source>
        <translation>Offene Abweichungen: %1</translation>
    </message>
    <message>
        <source>Their labels stay out of training, scores and exports until you settle them in the window. --list prints them.</source>
        <translation>Die betroffenen Labels bleiben bei Training, Bewertung und Export außen vor, bis Sie die Abweichungen im Fenster klären. --list gibt sie aus.</translation>
    </message>
    <message>
        <source>is a folder, where the name of a CSV file is expected</source>
        <translation>ist ein Ordner, erwartet wird aber der Name einer CSV-Datei</translation>
    </message>
    <message>
        <source>Merge other annotators&apos; copies into a project.
Authors are kept, and disagreements wait for review. All copies are merged or none, and they are not changed.</source>
        <translation>Die Kopien anderer Annotatoren mit einem Projekt zusammenführen.
Autoren bleiben erhalten, und Abweichungen warten auf die Sichtung. Es werden alle Kopien zusammengeführt oder keine, und sie bleiben unverändert.</translation>
    </message>
    <message>
        <source>Print the open disagreements.</source>
        <translation>Die offenen Abweichungen ausgeben.</translation>
    </message>
    <message>
        <source>Write the open disagreements as a CSV table.</source>
        <translation>Die offenen Abweichungen als CSV-Tabelle schreiben.</translation>
    </message>
    <message>
        <source>Say what would be merged, and leave the project as it is.</source>
        <translation>Zeigen, was zusammengeführt würde, und das Projekt unverändert lassen.</translation>
    </message>
    <message>
        <source>LibTorch is in %1. Models will run on %2.</source>
        <translation>LibTorch liegt in %1. Modelle laufen auf: %2.</translation>
    </message>
    <message>
        <source>Download LibTorch, which models need.
It goes into your cache folder, and needs neither root nor a compiler. If it is there already, this only checks that it works.</source>
        <translation>LibTorch herunterladen, das Modelle brauchen.
Es kommt in Ihren Cache-Ordner und braucht weder Root-Rechte noch einen Compiler. Ist es schon da, wird nur geprüft, ob es funktioniert.</translation>
    </message>
    <message>
        <source>Also load the events into this project, as proposals to review.</source>
        <translation>Die Ereignisse auch in dieses Projekt laden, als Vorschläge zum Sichten.</translation>
    </message>
    <message>
        <source>Also write each event as a WAV file, in a folder for its class.</source>
        <translation>Auch jedes Ereignis als WAV-Datei schreiben, in einen Ordner für seine Klasse.</translation>
    </message>
    <message>
        <source>Audio to keep on each side of a clip. The default is 0.</source>
        <translation>Audio, das vor und nach einem Clip erhalten bleibt. Standard ist 0.</translation>
    </message>
    <message>
        <source>Also write tables and plots of the events by hour and day.</source>
        <translation>Auch Tabellen und Diagramme der Ereignisse nach Stunde und Tag schreiben.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks, for local time.</source>
        <translation>Dies zur Uhrzeit der Rekorder addieren, um die Ortszeit zu erhalten.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --%2</source>
        <translation>--%1 hat ohne --%2 keine Wirkung</translation>
    </message>
    <message>
        <source>is a folder that you may not read</source>
        <translation>ist ein Ordner, den Sie nicht lesen dürfen</translation>
    </message>
    <message>
        <source>its name is not UTF-8; rename it</source>
        <translation>der Name ist kein UTF-8; ändern Sie ihn</translation>
    </message>
    <message>
        <source>Reading clock times</source>
        <translation>Uhrzeiten werden gelesen</translation>
    </message>
    <message>
        <source>Recordings without a clock time, which the activity leaves out: %1, such as %2.</source>
        <translation>Aufnahmen ohne Uhrzeit, die in der Aktivität fehlen: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Recordings counted</source>
        <translation>Gezählte Aufnahmen</translation>
    </message>
    <message>
        <source>Without a clock time</source>
        <translation>Ohne Uhrzeit</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Hours added to the clock</source>
        <translation>Zur Uhrzeit addierte Stunden</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Events an hour</source>
        <translation>Ereignisse/h</translation>
    </message>
    <message>
        <source>Seconds heard</source>
        <translation>Hörbar (s)</translation>
    </message>
    <message>
        <source>Seconds recorded</source>
        <translation>Audio (s)</translation>
    </message>
    <message>
        <source>The recordings are from %1 to %2, which is too long to draw. Was a recorder&apos;s clock not set?</source>
        <translation>Die Aufnahmen reichen von %1 bis %2, was zum Zeichnen zu lang ist. War die Uhr eines Rekorders nicht gestellt?</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>Tage seit %1</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>Tageszeit (h)</translation>
    </message>
    <message>
        <source>By hour of the day</source>
        <translation>Nach Tageszeit</translation>
    </message>
    <message>
        <source>Events for each hour of audio, by the recorder&apos;s clock. A dash means that nothing was recorded.</source>
        <translation>Ereignisse je Stunde Audio, nach der Uhr des Rekorders. Ein Strich bedeutet, dass nichts aufgenommen wurde.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Events for each hour of audio. Days without a recording are left out.</source>
        <translation>Ereignisse je Stunde Audio. Tage ohne Aufnahme werden ausgelassen.</translation>
    </message>
    <message>
        <source>By day and hour</source>
        <translation>Nach Tag und Stunde</translation>
    </message>
    <message>
        <source>The figure shows the commonest classes, and the table has all. Where it is blank, nothing was recorded.</source>
        <translation>Die Abbildung zeigt die häufigsten Klassen, die Tabelle alle. Wo die Abbildung leer ist, wurde nichts aufgenommen.</translation>
    </message>
    <message>
        <source>No recording has a clock time. It is read from a name such as 20240501_053000.WAV, as AudioMoths and Song Meters write it, or from a Broadcast WAV header.</source>
        <translation>Keine Aufnahme hat eine Uhrzeit. Sie wird aus einem Namen wie 20240501_053000.WAV gelesen, wie ihn AudioMoths und Song Meter schreiben, oder aus einem Broadcast-WAV-Header.</translation>
    </message>
    <message>
        <source>Recordings left out for lack of a clock time: %1 of %2.</source>
        <translation>Mangels Uhrzeit ausgelassene Aufnahmen: %1 von %2.</translation>
    </message>
    <message>
        <source>holds the arrays of another model or of another kind; choose a new folder</source>
        <translation>enthält die Arrays eines anderen Modells oder einer anderen Art; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>is shard %1, but %2 is shard %3</source>
        <translation>ist Teil %1, aber %2 ist Teil %3</translation>
    </message>
    <message>
        <source>was made with another model or other settings than %1</source>
        <translation>wurde mit einem anderen Modell oder anderen Einstellungen erstellt als %1</translation>
    </message>
    <message>
        <source>was made from other files than %1; run all shards again</source>
        <translation>wurde aus anderen Dateien erstellt als %1; führen Sie alle Teile erneut aus</translation>
    </message>
    <message>
        <source>is shard %1, which is given twice</source>
        <translation>ist Teil %1, der doppelt angegeben ist</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>Teil %1 fehlt</translation>
    </message>
    <message>
        <source>has no class “%1”; its classes are %2</source>
        <translation>hat keine Klasse „%1“; die Klassen sind %2</translation>
    </message>
    <message>
        <source>Looking for recordings</source>
        <translation>Aufnahmen werden gesucht</translation>
    </message>
    <message>
        <source>Cutting clips</source>
        <translation>Clips werden geschnitten</translation>
    </message>
    <message>
        <source>Files that could not be read, or only in part: %1. They are listed in %2.</source>
        <translation>Dateien, die nicht oder nur teilweise lesbar waren: %1. Sie sind in %2 aufgelistet.</translation>
    </message>
    <message>
        <source>Activity by hour and day: %1</source>
        <translation>Aktivität nach Stunde und Tag: %1</translation>
    </message>
    <message>
        <source>another detection is writing it</source>
        <translation>eine andere Erkennung schreibt gerade dorthin</translation>
    </message>
    <message>
        <source>its folder cannot be written</source>
        <translation>der zugehörige Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>holds shard %1; each shard needs an output of its own</source>
        <translation>enthält Teil %1; jeder Teil braucht eine eigene Ausgabe</translation>
    </message>
    <message>
        <source>has no journal of a detection (the hidden file %1)</source>
        <translation>hat kein Journal einer Erkennung (die versteckte Datei %1)</translation>
    </message>
    <message>
        <source>is damaged, or from another version of Earmark</source>
        <translation>ist beschädigt oder stammt aus einer anderen Version von Earmark</translation>
    </message>
    <message>
        <source>its detection has not ended; run it again</source>
        <translation>die Erkennung ist nicht abgeschlossen; führen Sie sie erneut aus</translation>
    </message>
    <message>
        <source>holds files made from other audio under the name %1; choose a new folder</source>
        <translation>enthält unter dem Namen %1 Dateien aus anderem Audio; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>the name of a recording is longer than the limit of %1 characters</source>
        <translation>der Name einer Aufnahme überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>a recording has more than the limit of %1 tags</source>
        <translation>eine Aufnahme überschreitet die Grenze von %1 Tags</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>überschreitet die Grenze von %1 Spalten</translation>
    </message>
    <message>
        <source>the XML declares entities or attributes, which no label file needs</source>
        <translation>das XML deklariert Entitäten oder Attribute, die keine Labeldatei braucht</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1</source>
        <translation>das XML ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>a model holds at most %1 classes</source>
        <translation>ein Modell hat höchstens %1 Klassen</translation>
    </message>
    <message>
        <source>an event has an impossible time, band or channel</source>
        <translation>bei einem Ereignis ist Zeit, Band oder Kanal unmöglich</translation>
    </message>
    <message>
        <source>the project is damaged: “%1” is missing from it, or was redefined</source>
        <translation>das Projekt ist beschädigt: „%1“ fehlt darin oder wurde umdefiniert</translation>
    </message>
    <message>
        <source>the project is damaged: the table “%1” holds an impossible value</source>
        <translation>das Projekt ist beschädigt: Die Tabelle „%1“ enthält einen unmöglichen Wert</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Matching recordings</source>
        <translation>Aufnahmen werden zugeordnet</translation>
    </message>
    <message>
        <source>is this same project; merge another copy of it</source>
        <translation>ist dieses Projekt selbst; wählen Sie eine andere Kopie zum Zusammenführen</translation>
    </message>
    <message>
        <source>Recordings in both copies: %1</source>
        <translation>Aufnahmen in beiden Kopien: %1</translation>
    </message>
    <message>
        <source>Recordings added: %1</source>
        <translation>Hinzugefügte Aufnahmen: %1</translation>
    </message>
    <message>
        <source>Added recordings whose audio is not here: %1. Training needs it; add the files to reconnect them.</source>
        <translation>Hinzugefügte Aufnahmen, deren Audio hier fehlt: %1. Das Training braucht es; fügen Sie die Dateien hinzu, um sie wieder zu verknüpfen.</translation>
    </message>
    <message>
        <source>Their events that are known here: %1</source>
        <translation>Fremde Ereignisse, die hier bekannt sind: %1</translation>
    </message>
    <message>
        <source>Their events that agree with one here, and count once: %1</source>
        <translation>Fremde Ereignisse, die mit einem eigenen übereinstimmen und einmal zählen: %1</translation>
    </message>
    <message>
        <source>Their events taken: %1</source>
        <translation>Übernommene fremde Ereignisse: %1</translation>
    </message>
    <message>
        <source>Their events held in a disagreement: %1</source>
        <translation>Fremde Ereignisse, die in einer Abweichung warten: %1</translation>
    </message>
    <message>
        <source>Events here that move into a disagreement: %1</source>
        <translation>Eigene Ereignisse, die in eine Abweichung wechseln: %1</translation>
    </message>
    <message>
        <source>Events here that gain a note, a band, a channel or a class: %1</source>
        <translation>Eigene Ereignisse, die eine Notiz, ein Band, einen Kanal oder eine Klasse erhalten: %1</translation>
    </message>
    <message>
        <source>Recordings that gain checked time: %1</source>
        <translation>Aufnahmen, die geprüfte Zeit hinzugewinnen: %1</translation>
    </message>
    <message>
        <source>Tags taken: %1</source>
        <translation>Übernommene Tags: %1</translation>
    </message>
    <message>
        <source>Recordings that gain a split: %1</source>
        <translation>Aufnahmen, die einen Split erhalten: %1</translation>
    </message>
    <message>
        <source>Recordings here whose split changes: %1. Disputed audio waits in test or validation.</source>
        <translation>Eigene Aufnahmen, deren Split sich ändert: %1. Strittiges Audio wartet in Test oder Validierung.</translation>
    </message>
    <message>
        <source>Disagreements that they have settled: %1</source>
        <translation>In der anderen Kopie geklärte Abweichungen: %1</translation>
    </message>
    <message>
        <source>New disagreements: %1</source>
        <translation>Neue Abweichungen: %1</translation>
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
        <translation>Die fremde Klasse „%1“ heißt hier „%2“.</translation>
    </message>
    <message>
        <source>Classes added: %1</source>
        <translation>Hinzugefügte Klassen: %1</translation>
    </message>
    <message>
        <source>It has nothing new.</source>
        <translation>Die Kopie enthält nichts Neues.</translation>
    </message>
    <message>
        <source>There or not: %1</source>
        <translation>Vorhanden oder nicht: %1</translation>
    </message>
    <message>
        <source>Different classes: %1</source>
        <translation>Verschiedene Klassen: %1</translation>
    </message>
    <message>
        <source>Different edges: %1</source>
        <translation>Verschiedene Ränder: %1</translation>
    </message>
    <message>
        <source>A further opinion: %1</source>
        <translation>Eine weitere Meinung: %1</translation>
    </message>
    <message>
        <source>In the recording or not: %1</source>
        <translation>In der Aufnahme oder nicht: %1</translation>
    </message>
    <message>
        <source>Different splits</source>
        <translation>Verschiedene Splits</translation>
    </message>
    <message>
        <source>%1–%2 Hz</source>
        <translation>%1–%2 Hz</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>tagged as present</source>
        <translation>als vorhanden getaggt</translation>
    </message>
    <message>
        <source>tagged as absent</source>
        <translation>als abwesend getaggt</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>only what another disagreement holds</source>
        <translation>nur, was eine andere Abweichung enthält</translation>
    </message>
    <message>
        <source>checked, and found none</source>
        <translation>geprüft und nichts gefunden</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>My authors</source>
        <translation>Eigene Autoren</translation>
    </message>
    <message>
        <source>Their authors</source>
        <translation>Fremde Autoren</translation>
    </message>
    <message>
        <source>Other copy</source>
        <translation>Andere Kopie</translation>
    </message>
    <message>
        <source>another window or command has changed this disagreement</source>
        <translation>ein anderes Fenster oder ein anderer Befehl hat diese Abweichung geändert</translation>
    </message>
    <message>
        <source>Recordings with open disagreements, whose disputed labels are left out: %1.</source>
        <translation>Aufnahmen mit offenen Abweichungen, deren strittige Labels ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. Run “earmark setup” once to download it. Labelling works without it.</source>
        <translation>Modelle brauchen LibTorch, das noch nicht installiert ist. Führen Sie einmal „earmark setup“ aus, um es herunterzuladen. Annotieren geht auch ohne.</translation>
    </message>
    <message>
        <source>EARMARK_TORCH_ROOT names this folder, but LibTorch is not in its lib folder</source>
        <translation>EARMARK_TORCH_ROOT nennt diesen Ordner, aber LibTorch liegt nicht in seinem Unterordner lib</translation>
    </message>
    <message>
        <source>holds LibTorch %1, but this copy of Earmark was built for %2</source>
        <translation>enthält LibTorch %1, aber dieses Earmark wurde für %2 gebaut</translation>
    </message>
    <message>
        <source>Unpacking LibTorch</source>
        <translation>LibTorch wird entpackt</translation>
    </message>
    <message>
        <source>LibTorch could not be downloaded (%1). It needs a network, and 9 GB free for %2.</source>
        <translation>LibTorch konnte nicht heruntergeladen werden (%1). Nötig sind ein Netzwerk und 9 GB freier Platz für %2.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>There are no disagreements.</source>
        <translation>Es gibt keine Abweichungen.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>What merging does to this project. The other copy stays as it is.</source>
        <translation>Was das Zusammenführen an diesem Projekt ändert. Die andere Kopie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>The disagreements that are open afterwards. Until you settle one, the labels of both sides stay out of training, scores and exports.</source>
        <translation>Die danach offenen Abweichungen. Bis Sie eine klären, bleiben die Labels beider Seiten bei Training, Bewertung und Export außen vor.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Choose Another Annotator&apos;s Copy</source>
        <translation>Kopie eines anderen Annotators wählen</translation>
    </message>
    <message>
        <source>Merged %1. Events taken: %2. New disagreements: %3.</source>
        <translation>%1 wurde zusammengeführt. Übernommene Ereignisse: %2. Neue Abweichungen: %3.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>The variable EARMARK_AUTHOR sets your name to “%1”.</source>
        <translation>Die Variable EARMARK_AUTHOR legt Ihren Namen auf „%1“ fest.</translation>
    </message>
    <message>
        <source>The author of the events that you draw, accept or import:</source>
        <translation>Der Autor der Ereignisse, die Sie zeichnen, annehmen oder importieren:</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Download LibTorch</source>
        <translation>LibTorch herunterladen</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. It is a download of about 3 GB, and takes 5.4 GB in your cache folder. Labelling works without it.

“earmark setup” does the same in a terminal.</source>
        <translation>Modelle brauchen LibTorch, das noch nicht installiert ist. Der Download umfasst etwa 3 GB und belegt 5,4 GB in Ihrem Cache-Ordner. Annotieren geht auch ohne.

„earmark setup“ tut dasselbe in einem Terminal.</translation>
    </message>
    <message>
        <source>Events here that their verdicts remove: %1</source>
        <translation>Eigene Ereignisse, die durch fremde Entscheidungen entfallen: %1</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in letter case, and stay two classes.</source>
        <translation>„%1“ und „%2“ unterscheiden sich nur in der Groß- und Kleinschreibung und bleiben zwei Klassen.</translation>
    </message>
    <message>
        <source>%1 (reopened)</source>
        <translation>%1 (wieder offen)</translation>
    </message>
    <message>
        <source>checked, and has no such event</source>
        <translation>geprüft, kein solches Ereignis</translation>
    </message>
    <message>
        <source>is not part of the %1 format, which takes no title; remove all above line %2</source>
        <translation>gehört nicht zum Format %1, das keinen Titel erlaubt; entfernen Sie alles über Zeile %2</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Compute Again</source>
        <translation>Neu berechnen</translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or choose a model file above.</source>
        <translation>Es gibt noch kein Modell. Trainieren Sie eines oder wählen Sie oben eine Modelldatei.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled, so this is not the final result.</source>
        <translation>Abgebrochen, daher ist dies nicht das Endergebnis.</translation>
    </message>
    <message>
        <source>Nothing was computed.</source>
        <translation>Es wurde nichts berechnet.</translation>
    </message>
    <message>
        <source>The project has changed since this was computed.</source>
        <translation>Das Projekt hat sich seit dieser Berechnung geändert.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>This could not be computed.</source>
        <translation>Dies konnte nicht berechnet werden.</translation>
    </message>
    <message>
        <source> (Point here for all notes.)</source>
        <translation> (Für alle Hinweise hierher zeigen.)</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisWindow</name>
    <message>
        <source>Export &amp;Report…</source>
        <translation>&amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>Cancel the Report</source>
        <translation>Bericht abbrechen</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>Analysis of %1 – Earmark</source>
        <translation>Analyse von %1 – Earmark</translation>
    </message>
    <message>
        <source>Ctrl+Tab and Ctrl+Shift+Tab go from page to page.</source>
        <translation>Strg+Tab und Strg+Umschalt+Tab wechseln zwischen den Seiten.</translation>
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
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modell:</translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translation>&amp;Split:</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>Zur &amp;Zeitleiste</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Diese Aufnahme ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>The timeline shows %1 at %2 s.</source>
        <translation>Die Zeitleiste zeigt %1 bei %2 s.</translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation>Speicherort für den Ordner „%1“</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>No Report Was Written</source>
        <translation>Kein Bericht geschrieben</translation>
    </message>
</context>
<context>
    <name>earmark::AnnotatorsPage</name>
    <message>
        <source>W&amp;hole recordings</source>
        <translation>Ganze &amp;Aufnahmen</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Where a person has no checked time of their own, take it that they have looked at all of each recording in which they have an event.</source>
        <translation>Hat eine Person keine eigene geprüfte Zeit, wird angenommen, dass sie jede Aufnahme, in der sie ein Ereignis hat, ganz durchgesehen hat.</translation>
    </message>
    <message>
        <source>By C&amp;lass</source>
        <translation>Nach K&amp;lasse</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>Matri&amp;x</translation>
    </message>
    <message>
        <source>Re&amp;ference:</source>
        <translation>Re&amp;ferenz:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>M&amp;it:</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>Andere &amp;Datei…</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmente:</translation>
    </message>
    <message>
        <source>Another Project or Label File</source>
        <translation>Anderes Projekt oder Labeldatei</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Choose two different authors above, or another file.</source>
        <translation>Wählen Sie oben zwei verschiedene Autoren oder eine andere Datei.</translation>
    </message>
    <message>
        <source>This project&apos;s events do not have two authors. Press Other File to compare them with another project or a label file of the same recordings.</source>
        <translation>Die Ereignisse dieses Projekts stammen nicht von zwei Autoren. Klicken Sie auf „Andere Datei“, um sie mit einem anderen Projekt oder einer Labeldatei derselben Aufnahmen zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>earmark::BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>earmark::BandCommands</name>
    <message>
        <source>&amp;Give Events the Band</source>
        <translation>Band auf Ereignisse ü&amp;bertragen</translation>
    </message>
    <message>
        <source>Give the selected events the band of the selected rectangle, or of the latest one</source>
        <translation>Den ausgewählten Ereignissen das Band des ausgewählten oder des letzten Rechtecks geben</translation>
    </message>
    <message>
        <source>Set Band</source>
        <translation>Band festlegen</translation>
    </message>
    <message>
        <source>&amp;Remove Band</source>
        <translation>Band &amp;entfernen</translation>
    </message>
    <message>
        <source>Take the band away from the selected rectangle, or else from the selected events</source>
        <translation>Das Band des ausgewählten Rechtecks entfernen, sonst das der ausgewählten Ereignisse</translation>
    </message>
    <message>
        <source>Remove Band</source>
        <translation>Band entfernen</translation>
    </message>
    <message>
        <source>Raise Band</source>
        <translation>Band anheben</translation>
    </message>
    <message>
        <source>Lower Band</source>
        <translation>Band absenken</translation>
    </message>
    <message>
        <source>Raise Top of Band</source>
        <translation>Obere Bandgrenze anheben</translation>
    </message>
    <message>
        <source>Lower Top of Band</source>
        <translation>Obere Bandgrenze absenken</translation>
    </message>
    <message>
        <source>Raise Bottom of Band</source>
        <translation>Untere Bandgrenze anheben</translation>
    </message>
    <message>
        <source>Lower Bottom of Band</source>
        <translation>Untere Bandgrenze absenken</translation>
    </message>
    <message>
        <source>Nudge the band of the selected range or events, or start one</source>
        <translation>Das Band des ausgewählten Bereichs oder der Ereignisse versetzen oder eines anlegen</translation>
    </message>
    <message>
        <source>Nudge Band</source>
        <translation>Band versetzen</translation>
    </message>
</context>
<context>
    <name>earmark::CandidateGrid</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>%1  not %2</source>
        <translation>%1  nicht %2</translation>
    </message>
    <message>
        <source>%1  is %2</source>
        <translation>%1  ist %2</translation>
    </message>
</context>
<context>
    <name>earmark::CheckCommands</name>
    <message>
        <source>&amp;Mark as Checked</source>
        <translation>Als &amp;geprüft markieren</translation>
    </message>
    <message>
        <source>Mark Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Say that every sound is labelled in the selected range, or else in the view</source>
        <translation>Bestätigen, dass jedes Geräusch im ausgewählten Bereich, sonst in der Ansicht, annotiert ist</translation>
    </message>
    <message>
        <source>Mark as Unc&amp;hecked</source>
        <translation>Als &amp;ungeprüft markieren</translation>
    </message>
    <message>
        <source>Make the selected range, or else the view, unknown again outside its events</source>
        <translation>Den ausgewählten Bereich, sonst die Ansicht, außerhalb der Ereignisse wieder auf unbekannt setzen</translation>
    </message>
    <message>
        <source>Mark as Checked for “%1” Only</source>
        <translation>Nur für „%1“ als geprüft markieren</translation>
    </message>
    <message>
        <source>Mark as Unchecked for “%1” Only</source>
        <translation>Nur für „%1“ als ungeprüft markieren</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>all %L1 classes</source>
        <translation>alle %L1 Klassen</translation>
    </message>
    <message>
        <source>Open proposals rejected by this: %L1.</source>
        <translation>Dadurch abgelehnte offene Vorschläge: %L1.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as checked for %2.</source>
        <translation>Die Auswahl (%1) wurde für %2 als geprüft markiert.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as unchecked for %2.</source>
        <translation>Die Auswahl (%1) wurde für %2 als ungeprüft markiert.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as checked for %2.</source>
        <translation>Die Ansicht (%1) wurde für %2 als geprüft markiert.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as unchecked for %2.</source>
        <translation>Die Ansicht (%1) wurde für %2 als ungeprüft markiert.</translation>
    </message>
</context>
<context>
    <name>earmark::ChildJob</name>
    <message>
        <source>Another program stopped the job.</source>
        <translation>Ein anderes Programm hat den Auftrag gestoppt.</translation>
    </message>
    <message>
        <source>The job ended unexpectedly, perhaps for lack of memory. %1</source>
        <translation>Der Auftrag wurde unerwartet beendet, vielleicht aus Speichermangel. %1</translation>
    </message>
</context>
<context>
    <name>earmark::ChoicePage</name>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Zuordnen</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>Über&amp;springen</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>Zurückse&amp;tzen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Only &amp;problems</source>
        <translation>Nur &amp;Probleme</translation>
    </message>
    <message>
        <source>Choose a class, or type a new name</source>
        <translation>Klasse wählen oder neuen Namen eingeben</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Selected rows:</source>
        <translation>Ausgewählte Zeilen:</translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassChooser</name>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
</context>
<context>
    <name>earmark::ClassCommands</name>
    <message>
        <source>&amp;Label Selection</source>
        <translation>Auswahl anno&amp;tieren</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Make the selected range an event, or the rectangle a box, of the current class</source>
        <translation>Den ausgewählten Bereich zu einem Ereignis oder das Rechteck zu einer Box der aktuellen Klasse machen</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>Geräusch benennen</translation>
    </message>
    <message>
        <source>Add Po&amp;int</source>
        <translation>&amp;Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Add a point of the current class at the playhead, or else at the cursor</source>
        <translation>Einen Punkt der aktuellen Klasse an der Abspielmarke hinzufügen, sonst am Cursor</translation>
    </message>
    <message>
        <source>Add &amp;Class…</source>
        <translation>Klasse &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Add a kind of sound to label</source>
        <translation>Eine Geräuschart zum Annotieren hinzufügen</translation>
    </message>
    <message>
        <source>Pic&amp;k Class</source>
        <translation>&amp;Klasse wählen</translation>
    </message>
    <message>
        <source>Make this the current class, and give it to the selection</source>
        <translation>Diese Klasse zur aktuellen machen und der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>&amp;Find Class…</source>
        <translation>Klasse &amp;suchen…</translation>
    </message>
    <message>
        <source>Find or add a class by name, and give it to the selection</source>
        <translation>Eine Klasse nach Namen suchen oder hinzufügen und der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>Klasse wählen</translation>
    </message>
    <message>
        <source>&amp;Previous Class</source>
        <translation>&amp;Vorige Klasse</translation>
    </message>
    <message>
        <source>&amp;Next Class</source>
        <translation>&amp;Nächste Klasse</translation>
    </message>
    <message>
        <source>Change the current class, and nothing else</source>
        <translation>Nur die aktuelle Klasse wechseln, sonst nichts</translation>
    </message>
    <message>
        <source>S&amp;ticky Label</source>
        <translation>&amp;Festes Label</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Label each drag at once with the current class</source>
        <translation>Jeden aufgezogenen Bereich sofort mit der aktuellen Klasse annotieren</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Events changed to “%1”: %2.</source>
        <translation>In „%1“ geänderte Ereignisse: %2.</translation>
    </message>
    <message>
        <source>Name of the sound, such as “dog bark”:</source>
        <translation>Name des Geräuschs, etwa „Hundegebell“:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>No class was added, because a class needs a name.</source>
        <translation>Es wurde keine Klasse hinzugefügt, weil eine Klasse einen Namen braucht.</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class…</source>
        <translation>Klasse än&amp;dern…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class</source>
        <translation>Klasse än&amp;dern</translation>
    </message>
</context>
<context>
    <name>earmark::ClassModel</name>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>kein Tag</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Events here</source>
        <translation>Ereignisse hier</translation>
    </message>
    <message>
        <source>Recording&apos;s tag</source>
        <translation>Tag der Aufnahme</translation>
    </message>
    <message>
        <source>Whether the class is anywhere in this recording. Each click goes on: present, absent, no tag.</source>
        <translation>Ob die Klasse irgendwo in dieser Aufnahme vorkommt. Jeder Klick schaltet weiter: vorhanden, abwesend, kein Tag.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPanel</name>
    <message>
        <source>No classes yet.
Add one for each kind of sound.</source>
        <translation>Noch keine Klassen.
Fügen Sie für jede Geräuschart eine hinzu.</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>Klasse &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change Class C&amp;olour…</source>
        <translation>Klassen&amp;farbe ändern…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>&amp;Merge Class into Another…</source>
        <translation>Klasse mit anderer &amp;vereinen…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>&amp;Delete Class…</source>
        <translation>Klasse &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Tag Recording: Present, Absent, None</source>
        <translation>Aufnahme &amp;taggen: vorhanden, abwesend, kein Tag</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Class Colour</source>
        <translation>Klassenfarbe</translation>
    </message>
    <message>
        <source>Change Class Colour</source>
        <translation>Klassenfarbe ändern</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>Klassen vereinen</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Delete “%1” with its events, tags and checked time in all recordings?</source>
        <translation>„%1“ samt Ereignissen, Tags und geprüfter Zeit in allen Aufnahmen löschen?</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPicker</name>
    <message>
        <source>Type to find or add a class</source>
        <translation>Tippen, um eine Klasse zu suchen oder hinzuzufügen</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>Klassenname</translation>
    </message>
    <message>
        <source>Matching classes</source>
        <translation>Passende Klassen</translation>
    </message>
    <message>
        <source>Add the class “%1”</source>
        <translation>Klasse „%1“ hinzufügen</translation>
    </message>
</context>
<context>
    <name>earmark::ClassScoresPanel</name>
    <message>
        <source>Overall F1: %1.</source>
        <translation>Gesamt-F1: %1.</translation>
    </message>
    <message>
        <source>Tag F1: %1.</source>
        <translation>Tag-F1: %1.</translation>
    </message>
    <message>
        <source>Accuracy: %1.</source>
        <translation>Genauigkeit: %1.</translation>
    </message>
    <message>
        <source>Recordings scored: %1.</source>
        <translation>Bewertete Aufnahmen: %1.</translation>
    </message>
    <message>
        <source>Validation split</source>
        <translation>Validierungssplit</translation>
    </message>
    <message>
        <source>Test split</source>
        <translation>Testsplit</translation>
    </message>
    <message>
        <source>Training split</source>
        <translation>Trainingssplit</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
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
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>Tag-F1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.
A class that is never present, or never absent, has none.</source>
        <translation>Die Fläche unter der ROC-Kurve der Frame-Scores: 0,5 ist Zufall, 1 ist perfekt.
Eine Klasse, die nie vorhanden oder nie abwesend ist, hat keine.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments.</source>
        <translation>In Prozent, über 50-ms-Segmente.</translation>
    </message>
    <message>
        <source>In percent, over whole recordings: whether the class is anywhere in each.</source>
        <translation>In Prozent, über ganze Aufnahmen: ob die Klasse jeweils irgendwo vorkommt.</translation>
    </message>
    <message>
        <source>Scoring was cancelled.</source>
        <translation>Die Bewertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Train a model to see how well it finds each class.</source>
        <translation>Trainieren Sie ein Modell, um zu sehen, wie gut es jede Klasse findet.</translation>
    </message>
    <message>
        <source>Press Score to see how well the model finds each class.</source>
        <translation>Klicken Sie auf „Bewerten“, um zu sehen, wie gut das Modell jede Klasse findet.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Keine Ergebnisse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewerten</translation>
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
        <translation>Rezepte vergleichen</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>&amp;Dateien zeigen</translation>
    </message>
    <message>
        <source>This is the last comparison of this project.</source>
        <translation>Dies ist der letzte Vergleich dieses Projekts.</translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation>Haken Sie mindestens ein Rezept ab.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>The table and the figure follow when all runs have ended.</source>
        <translation>Tabelle und Abbildung folgen, wenn alle Läufe beendet sind.</translation>
    </message>
    <message>
        <source>The active model stays as it is. If you stop, finished runs are kept.</source>
        <translation>Das aktive Modell bleibt, wie es ist. Wenn Sie stoppen, bleiben abgeschlossene Läufe erhalten.</translation>
    </message>
    <message>
        <source>The comparison was stopped. Compare goes on where it left off.</source>
        <translation>Der Vergleich wurde gestoppt. „Vergleichen“ setzt ihn an derselben Stelle fort.</translation>
    </message>
    <message>
        <source>The table and the figure are saved in %1.</source>
        <translation>Tabelle und Abbildung sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>The comparison has failed.</source>
        <translation>Der Vergleich ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;ppen</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonForm</name>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>This project&apos;s training events</source>
        <translation>Trainingsereignisse dieses Projekts</translation>
    </message>
    <message>
        <source>A folder that has a folder of sounds for each class.</source>
        <translation>Ein Ordner, der für jede Klasse einen Ordner mit Geräuschen enthält.</translation>
    </message>
    <message>
        <source>Test split, to report</source>
        <translation>Testsplit, zum Berichten</translation>
    </message>
    <message>
        <source>Validation split, to choose a recipe</source>
        <translation>Validierungssplit, zur Wahl eines Rezepts</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA-GPU</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Folder of Sounds</source>
        <translation>Ordner mit Geräuschen wählen</translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation>Für alle Rezepte</translation>
    </message>
    <message>
        <source>S&amp;eeds:</source>
        <translation>S&amp;eeds:</translation>
    </message>
    <message>
        <source>S&amp;teps of each stage:</source>
        <translation>Schri&amp;tte je Phase:</translation>
    </message>
    <message>
        <source>Sounds for pre-training:</source>
        <translation>Geräusche fürs Vortraining:</translation>
    </message>
    <message>
        <source>Sc&amp;ore on:</source>
        <translation>&amp;Bewerten an:</translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation>&amp;Gerät:</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonView</name>
    <message>
        <source>Compare trains each ticked recipe once for each seed, and then shows their scores and how soon they converge.</source>
        <translation>„Vergleichen“ trainiert jedes abgehakte Rezept einmal je Seed und zeigt dann die Ergebnisse und wie schnell die Rezepte konvergieren.</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionPage</name>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmente:</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionView</name>
    <message>
        <source>That cell is empty.</source>
        <translation>Diese Zelle ist leer.</translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or a row of its table.</source>
        <translation>Wählen Sie eine Zelle der Matrix oder eine Zeile ihrer Tabelle.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4. The longest first</source>
        <translation>%1: %2. %3: %4. Die längsten zuerst</translation>
    </message>
</context>
<context>
    <name>earmark::CursorCommands</name>
    <message>
        <source>&amp;Start Selection Here</source>
        <translation>Auswahl hier &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;End Selection Here</source>
        <translation>Auswahl hier be&amp;enden</translation>
    </message>
    <message>
        <source>Put this edge of the selection at the playhead, or else at the cursor</source>
        <translation>Diesen Rand der Auswahl an die Abspielmarke setzen, sonst an den Cursor</translation>
    </message>
    <message>
        <source>The selection starts at %1. Now set its end.</source>
        <translation>Die Auswahl beginnt bei %1. Legen Sie nun ihr Ende fest.</translation>
    </message>
    <message>
        <source>The selection ends at %1. Now set its start.</source>
        <translation>Die Auswahl endet bei %1. Legen Sie nun ihren Anfang fest.</translation>
    </message>
    <message>
        <source>Move Cursor Left</source>
        <translation>Cursor nach links bewegen</translation>
    </message>
    <message>
        <source>Extend Selection Left</source>
        <translation>Auswahl nach links erweitern</translation>
    </message>
    <message>
        <source>Move Cursor Right</source>
        <translation>Cursor nach rechts bewegen</translation>
    </message>
    <message>
        <source>Extend Selection Right</source>
        <translation>Auswahl nach rechts erweitern</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Left</source>
        <translation>Cursor ein Pixel nach links bewegen</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Left</source>
        <translation>Auswahl ein Pixel nach links erweitern</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Right</source>
        <translation>Cursor ein Pixel nach rechts bewegen</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Right</source>
        <translation>Auswahl ein Pixel nach rechts erweitern</translation>
    </message>
    <message>
        <source>Move Cursor to the Start</source>
        <translation>Cursor zum Anfang bewegen</translation>
    </message>
    <message>
        <source>Extend Selection to the Start</source>
        <translation>Auswahl bis zum Anfang erweitern</translation>
    </message>
    <message>
        <source>Move Cursor to the End</source>
        <translation>Cursor zum Ende bewegen</translation>
    </message>
    <message>
        <source>Extend Selection to the End</source>
        <translation>Auswahl bis zum Ende erweitern</translation>
    </message>
</context>
<context>
    <name>earmark::CursorReadout</name>
    <message>
        <source>Time, frequency and level under the pointer</source>
        <translation>Zeit, Frequenz und Pegel unter dem Mauszeiger</translation>
    </message>
</context>
<context>
    <name>earmark::CurvePlot</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation>Validierungs-F1</translation>
    </message>
</context>
<context>
    <name>earmark::CurvesPage</name>
    <message>
        <source>AUC %1, average precision %2. No frame reaches the threshold.</source>
        <translation>AUC %1, mittlere Precision %2. Kein Frame erreicht die Schwelle.</translation>
    </message>
    <message>
        <source>AUC %1, average precision %2. At the dot, %3, recall is %4%, precision %5% and the false positive rate %6%, over frames and before the median filter.</source>
        <translation>AUC %1, mittlere Precision %2. Am Punkt, %3, beträgt der Recall %4 %, die Precision %5 % und die Falsch-positiv-Rate %6 %, über Frames und vor dem Medianfilter.</translation>
    </message>
    <message>
        <source>the chosen threshold</source>
        <translation>der gewählten Schwelle</translation>
    </message>
    <message>
        <source>the model&apos;s own threshold</source>
        <translation>der Schwelle des Modells</translation>
    </message>
    <message>
        <source>Use the Model&apos;s &amp;Own</source>
        <translation>Modell&amp;wert verwenden</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>T&amp;hreshold:</source>
        <translation>Sc&amp;hwelle:</translation>
    </message>
    <message>
        <source>A dot marks each class&apos;s threshold. Click a curve to see that class alone.</source>
        <translation>Ein Punkt markiert die Schwelle jeder Klasse. Klicken Sie auf eine Kurve, um nur diese Klasse zu sehen.</translation>
    </message>
    <message>
        <source>Click a point to make its score the threshold.</source>
        <translation>Klicken Sie auf einen Punkt, um seinen Score zur Schwelle zu machen.</translation>
    </message>
    <message>
        <source>Of the chosen class, for this model.</source>
        <translation>Der gewählten Klasse, für dieses Modell.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionDialog</name>
    <message>
        <source>Detect in Folders</source>
        <translation>In Ordnern erkennen</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>&amp;Dateien zeigen</translation>
    </message>
    <message>
        <source>Load as &amp;Proposals</source>
        <translation>Als &amp;Vorschläge laden</translation>
    </message>
    <message>
        <source>Adds the recordings with events to this project, for you to review them.</source>
        <translation>Fügt diesem Projekt die Aufnahmen mit Ereignissen hinzu, damit Sie sie sichten können.</translation>
    </message>
    <message>
        <source>Detect runs the model on every recording. Files that it has finished before are not repeated.</source>
        <translation>„Erkennen“ wendet das Modell auf jede Aufnahme an. Bereits abgeschlossene Dateien werden nicht wiederholt.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>The results follow when all files are done.</source>
        <translation>Die Ergebnisse folgen, wenn alle Dateien fertig sind.</translation>
    </message>
    <message>
        <source>You can close this dialog and work on. If you stop or quit, finished files are kept.</source>
        <translation>Sie können diesen Dialog schließen und weiterarbeiten. Beim Stoppen oder Beenden bleiben fertige Dateien erhalten.</translation>
    </message>
    <message>
        <source>The detection was stopped. Detect goes on where it left off.</source>
        <translation>Die Erkennung wurde gestoppt. „Erkennen“ setzt sie an derselben Stelle fort.</translation>
    </message>
    <message>
        <source>The detection has failed: %1</source>
        <translation>Die Erkennung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The results cannot be read.</source>
        <translation>Die Ergebnisse sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Load as Proposals</source>
        <translation>Als Vorschläge laden</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>&amp;Erkennen</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionForm</name>
    <message>
        <source>The thresholds that you have chosen for it in this project apply.</source>
        <translation>Es gelten die Schwellen, die Sie in diesem Projekt dafür gewählt haben.</translation>
    </message>
    <message>
        <source>An AudioMoth&apos;s clock usually shows UTC. This turns it into local time.</source>
        <translation>Die Uhr eines AudioMoth zeigt meist UTC. Dies macht daraus die Ortszeit.</translation>
    </message>
    <message>
        <source>&amp;Hours to add to the clock:</source>
        <translation>&amp;Stunden zur Uhrzeit addieren:</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modell:</translation>
    </message>
    <message>
        <source>F&amp;olders:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Results &amp;in:</source>
        <translation>Er&amp;gebnisse in:</translation>
    </message>
    <message>
        <source>Forma&amp;t:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Also write:</source>
        <translation>Auch schreiben:</translation>
    </message>
    <message>
        <source>Add a folder of recordings. All folders below it are searched too.</source>
        <translation>Fügen Sie einen Ordner mit Aufnahmen hinzu. Alle Unterordner werden mit durchsucht.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a Folder of Recordings</source>
        <translation>Ordner mit Aufnahmen wählen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>Ordner für die Ergebnisse wählen</translation>
    </message>
    <message>
        <source>Activit&amp;y report</source>
        <translation>&amp;Aktivitätsbericht</translation>
    </message>
    <message>
        <source>A c&amp;lip of each event</source>
        <translation>Einen C&amp;lip je Ereignis</translation>
    </message>
    <message>
        <source>Frame scor&amp;es</source>
        <translation>F&amp;rame-Scores</translation>
    </message>
    <message>
        <source>Embeddin&amp;gs</source>
        <translation>Em&amp;beddings</translation>
    </message>
    <message>
        <source>Choose a model, or train one first.</source>
        <translation>Wählen Sie ein Modell, oder trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Add a folder of recordings.</source>
        <translation>Fügen Sie einen Ordner mit Aufnahmen hinzu.</translation>
    </message>
    <message>
        <source>Choose a folder for the results.</source>
        <translation>Wählen Sie einen Ordner für die Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionView</name>
    <message>
        <source>Reading the results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>Every file was read to its end.</source>
        <translation>Jede Datei wurde bis zum Ende gelesen.</translation>
    </message>
    <message>
        <source>Not read in full (%L1)</source>
        <translation>Nicht ganz gelesen (%L1)</translation>
    </message>
</context>
<context>
    <name>earmark::DeviceOutput</name>
    <message>
        <source>No audio output was found. Connect speakers or headphones, and play again.</source>
        <translation>Kein Audioausgang gefunden. Schließen Sie Lautsprecher oder Kopfhörer an und starten Sie die Wiedergabe erneut.</translation>
    </message>
    <message>
        <source>The audio output “%1” does not work.</source>
        <translation>Der Audioausgang „%1“ funktioniert nicht.</translation>
    </message>
</context>
<context>
    <name>earmark::DisagreementsPanel</name>
    <message>
        <source>Next Disagr&amp;eement</source>
        <translation>Nächste Ab&amp;weichung</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>&amp;Eigene behalten</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>Frem&amp;de nehmen</translation>
    </message>
    <message>
        <source>Keep B&amp;oth</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>All disagreements are settled.</source>
        <translation>Alle Abweichungen sind geklärt.</translation>
    </message>
    <message>
        <source>Settled: %1.</source>
        <translation>Geklärt: %1.</translation>
    </message>
    <message>
        <source>No disagreement is open.
They come from merging another annotator&apos;s copy, in the File menu.</source>
        <translation>Keine Abweichung ist offen.
Sie entstehen beim Zusammenführen mit der Kopie eines anderen Annotators, im Menü „Datei“.</translation>
    </message>
    <message>
        <source>The first %1 open disagreements. %2 plays the next.</source>
        <translation>Die ersten %1 offenen Abweichungen. %2 spielt die nächste ab.</translation>
    </message>
    <message>
        <source>Open disagreements: %1. %2 plays the next.</source>
        <translation>Offene Abweichungen: %1. %2 spielt die nächste ab.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>Eigene: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>Fremde (%1): %2</translation>
    </message>
</context>
<context>
    <name>earmark::DisplayCommands</name>
    <message>
        <source>&amp;Waveform</source>
        <translation>&amp;Wellenform</translation>
    </message>
    <message>
        <source>Show or hide the waveform</source>
        <translation>Die Wellenform ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Frequency S&amp;cale</source>
        <translation>F&amp;requenzskala</translation>
    </message>
    <message>
        <source>&amp;Linear Scale</source>
        <translation>&amp;Lineare Skala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Give each hertz the same height</source>
        <translation>Jedem Hertz dieselbe Höhe geben</translation>
    </message>
    <message>
        <source>L&amp;ogarithmic Scale</source>
        <translation>L&amp;ogarithmische Skala</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Give each octave the same height</source>
        <translation>Jeder Oktave dieselbe Höhe geben</translation>
    </message>
    <message>
        <source>&amp;Mel Scale</source>
        <translation>&amp;Mel-Skala</translation>
    </message>
    <message>
        <source>Mel</source>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Space frequencies as the models do</source>
        <translation>Frequenzen so verteilen wie die Modelle</translation>
    </message>
    <message>
        <source>&amp;Next Scale</source>
        <translation>&amp;Nächste Skala</translation>
    </message>
    <message>
        <source>Go through the linear, logarithmic and mel scales</source>
        <translation>Zwischen linearer, logarithmischer und Mel-Skala wechseln</translation>
    </message>
    <message>
        <source>Window Si&amp;ze</source>
        <translation>&amp;Fenstergröße</translation>
    </message>
    <message>
        <source>&amp;Automatic Window Size</source>
        <translation>&amp;Automatische Fenstergröße</translation>
    </message>
    <message>
        <source>Follow the rate and the zoom</source>
        <translation>Der Abtastrate und dem Zoom folgen</translation>
    </message>
    <message>
        <source>Window of %1 Samples</source>
        <translation>Fenster mit %1 Samples</translation>
    </message>
    <message>
        <source>A longer window is sharper in frequency, and a shorter one in time</source>
        <translation>Ein längeres Fenster ist schärfer in der Frequenz, ein kürzeres in der Zeit</translation>
    </message>
    <message>
        <source>Colo&amp;urs</source>
        <translation>Far&amp;ben</translation>
    </message>
    <message>
        <source>Draw the spectrogram in these colours</source>
        <translation>Das Spektrogramm in diesen Farben zeichnen</translation>
    </message>
    <message>
        <source>&amp;Heat Colours</source>
        <translation>&amp;Glutfarben</translation>
    </message>
    <message>
        <source>&amp;Sea Colours</source>
        <translation>&amp;Meeresfarben</translation>
    </message>
    <message>
        <source>Grey on &amp;Black</source>
        <translation>Grau auf &amp;Schwarz</translation>
    </message>
    <message>
        <source>Grey on &amp;White</source>
        <translation>Grau auf We&amp;iß</translation>
    </message>
    <message>
        <source>&amp;Brightness and Contrast</source>
        <translation>Hell&amp;igkeit und Kontrast</translation>
    </message>
    <message>
        <source>&amp;Less Brightness</source>
        <translation>&amp;Dunkler</translation>
    </message>
    <message>
        <source>Hide faint sounds</source>
        <translation>Leise Geräusche ausblenden</translation>
    </message>
    <message>
        <source>More &amp;Brightness</source>
        <translation>&amp;Heller</translation>
    </message>
    <message>
        <source>Show fainter sounds</source>
        <translation>Leisere Geräusche zeigen</translation>
    </message>
    <message>
        <source>L&amp;ess Contrast</source>
        <translation>&amp;Weniger Kontrast</translation>
    </message>
    <message>
        <source>Spread the colours over more decibels</source>
        <translation>Die Farben auf mehr Dezibel verteilen</translation>
    </message>
    <message>
        <source>More &amp;Contrast</source>
        <translation>Mehr &amp;Kontrast</translation>
    </message>
    <message>
        <source>Spread the colours over fewer decibels</source>
        <translation>Die Farben auf weniger Dezibel verteilen</translation>
    </message>
    <message>
        <source>&amp;Automatic Brightness and Contrast</source>
        <translation>Helligkeit und Kontrast &amp;automatisch</translation>
    </message>
    <message>
        <source>Let the recording&apos;s levels set brightness and contrast</source>
        <translation>Helligkeit und Kontrast nach den Pegeln der Aufnahme einstellen</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>Kana&amp;l</translation>
    </message>
    <message>
        <source>&amp;Next Channel</source>
        <translation>&amp;Nächster Kanal</translation>
    </message>
    <message>
        <source>Go through the channels and their mean</source>
        <translation>Zwischen den Kanälen und ihrem Mittel wechseln</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>&amp;Mean of All Channels</source>
        <translation>&amp;Mittel aller Kanäle</translation>
    </message>
    <message>
        <source>Ch. %1</source>
        <translation>Kan. %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Show, play and label this</source>
        <translation>Dies anzeigen, abspielen und annotieren</translation>
    </message>
    <message>
        <source>Frequency scale</source>
        <translation>Frequenzskala</translation>
    </message>
    <message>
        <source>The channel to show, play and label</source>
        <translation>Der Kanal zum Anzeigen, Abspielen und Annotieren</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Brightness, contrast, colours and window size</source>
        <translation>Helligkeit, Kontrast, Farben und Fenstergröße</translation>
    </message>
</context>
<context>
    <name>earmark::Document</name>
    <message>
        <source>Undone: %1.</source>
        <translation>Rückgängig gemacht: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Wiederholt: %1.</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Draw Event</source>
        <translation>Ereignis zeichnen</translation>
    </message>
    <message>
        <source>Change Threshold</source>
        <translation>Schwelle ändern</translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation>Tag ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>Mark as Unchecked</source>
        <translation>Als ungeprüft markieren</translation>
    </message>
</context>
<context>
    <name>earmark::DoubtsPanel</name>
    <message>
        <source>Next &amp;Doubted Label</source>
        <translation>Nächstes &amp;fragliches Label</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep the La&amp;bel</source>
        <translation>&amp;Label behalten</translation>
    </message>
    <message>
        <source>&amp;Agree with the Model</source>
        <translation>&amp;Modell zustimmen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Keep Label</source>
        <translation>Label behalten</translation>
    </message>
    <message>
        <source>Kept the label. It will not be listed again.</source>
        <translation>Das Label wurde behalten. Es wird nicht erneut aufgelistet.</translation>
    </message>
    <message>
        <source>Agree with the Model</source>
        <translation>Modell zustimmen</translation>
    </message>
    <message>
        <source>The label there is now %1.</source>
        <translation>Das Label dort ist jetzt: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Labelled %1, heard %2</source>
        <translation>Annotiert: %1, gehört: %2</translation>
    </message>
    <message>
        <source>Train a model to see the labels that it disagrees with.</source>
        <translation>Trainieren Sie ein Modell, um die Labels zu sehen, denen es widerspricht.</translation>
    </message>
    <message>
        <source>Comparing the labels with the model…</source>
        <translation>Labels werden mit dem Modell verglichen…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 versucht es erneut.</translation>
    </message>
    <message>
        <source>The model doubts none of your labels.
It does not look at the test split.</source>
        <translation>Das Modell zweifelt keines Ihrer Labels an.
Den Testsplit betrachtet es nicht.</translation>
    </message>
    <message>
        <source>The strongest doubt first. %1 plays the next, %2 keeps the label, and %3 agrees with the model.</source>
        <translation>Der stärkste Zweifel zuerst. %1 spielt das nächste ab, %2 behält das Label und %3 stimmt dem Modell zu.</translation>
    </message>
</context>
<context>
    <name>earmark::EditCommands</name>
    <message>
        <source>Edit Event…</source>
        <translation>Ereignis bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the class, times, band, channel and note of the selected event</source>
        <translation>Klasse, Zeiten, Band, Kanal und Notiz des ausgewählten Ereignisses bearbeiten</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Cut the event in two at the playhead, or else at the cursor</source>
        <translation>Das Ereignis an der Abspielmarke teilen, sonst am Cursor</translation>
    </message>
    <message>
        <source>Mer&amp;ge</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>Join the selected events of each class into one</source>
        <translation>Die ausgewählten Ereignisse jeder Klasse zu einem vereinen</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>Ereignis bearbeiten</translation>
    </message>
    <message>
        <source>Nothing was changed, because the event is gone.</source>
        <translation>Es wurde nichts geändert, weil das Ereignis nicht mehr existiert.</translation>
    </message>
    <message>
        <source>There is no event to split here.</source>
        <translation>Hier gibt es kein Ereignis zum Teilen.</translation>
    </message>
    <message>
        <source>Nothing was merged, because no two of these events have the same class.</source>
        <translation>Es wurde nichts vereint, weil keine zwei dieser Ereignisse dieselbe Klasse haben.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
</context>
<context>
    <name>earmark::EventCommands</name>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation>Die ausgewählten Ereignisse löschen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>&amp;Band</source>
        <translation>&amp;Band</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Select the whole recording</source>
        <translation>Die ganze Aufnahme auswählen</translation>
    </message>
    <message>
        <source>Select All of the Current Class</source>
        <translation>Alle der aktuellen Klasse auswählen</translation>
    </message>
    <message>
        <source>Select every event of the current class in this recording</source>
        <translation>Alle Ereignisse der aktuellen Klasse in dieser Aufnahme auswählen</translation>
    </message>
    <message>
        <source>Select Events in Range</source>
        <translation>Ereignisse im Bereich auswählen</translation>
    </message>
    <message>
        <source>Select the events in the range, instead of the range</source>
        <translation>Statt des Bereichs die Ereignisse darin auswählen</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>Ni&amp;chts auswählen</translation>
    </message>
    <message>
        <source>Cancel the drag, or else select nothing</source>
        <translation>Das Ziehen abbrechen, sonst die Auswahl aufheben</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>Nächstes &amp;Ereignis</translation>
    </message>
    <message>
        <source>Previous E&amp;vent</source>
        <translation>V&amp;origes Ereignis</translation>
    </message>
    <message>
        <source>Go to the next event</source>
        <translation>Zum nächsten Ereignis gehen</translation>
    </message>
    <message>
        <source>Go to the previous event</source>
        <translation>Zum vorigen Ereignis gehen</translation>
    </message>
    <message>
        <source>Selected events of “%1”: %2.</source>
        <translation>Ausgewählte Ereignisse von „%1“: %2.</translation>
    </message>
    <message>
        <source>Deleted %L1 events.</source>
        <translation>Gelöschte Ereignisse: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::EventDialog</name>
    <message>
        <source>Only a &amp;band of frequencies</source>
        <translation>Nur ein Frequenz&amp;band</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>Ereignis bearbeiten</translation>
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
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Anfang:</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Ende:</translation>
    </message>
    <message>
        <source>&amp;Low:</source>
        <translation>&amp;Unten:</translation>
    </message>
    <message>
        <source>&amp;High:</source>
        <translation>Obe&amp;n:</translation>
    </message>
    <message>
        <source>Ch&amp;annel:</source>
        <translation>Kana&amp;l:</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>No&amp;tiz:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The end must not lie before the start.</source>
        <translation>Das Ende darf nicht vor dem Anfang liegen.</translation>
    </message>
    <message>
        <source>The high frequency must lie above the low one.</source>
        <translation>Die obere Frequenz muss über der unteren liegen.</translation>
    </message>
</context>
<context>
    <name>earmark::EventModel</name>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Double-click to write a note</source>
        <translation>Doppelklicken, um eine Notiz zu schreiben</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Anfang (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>Länge (s)</translation>
    </message>
    <message>
        <source>Low (Hz)</source>
        <translation>Unten (Hz)</translation>
    </message>
    <message>
        <source>High (Hz)</source>
        <translation>Oben (Hz)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>Notiz ändern</translation>
    </message>
</context>
<context>
    <name>earmark::EventTable</name>
    <message>
        <source>No events to show in this recording.
Drag in a lane to draw one.</source>
        <translation>In dieser Aufnahme gibt es keine Ereignisse anzuzeigen.
Ziehen Sie in einer Spur, um eines zu zeichnen.</translation>
    </message>
    <message>
        <source>Filter by class, note, author or origin</source>
        <translation>Nach Klasse, Notiz, Autor oder Herkunft filtern</translation>
    </message>
</context>
<context>
    <name>earmark::ExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>&amp;Klassen:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Recordings:</source>
        <translation>A&amp;ufnahmen:</translation>
    </message>
    <message>
        <source>Written:</source>
        <translation>Geschrieben:</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>Geht verloren:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The current one, %1</source>
        <translation>Die aktuelle, %1</translation>
    </message>
    <message>
        <source>The %1 split</source>
        <translation>Split „%1“</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>A&amp;lle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>Kei&amp;ne</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>Das Projekt hat noch keine Klassen.</translation>
    </message>
    <message>
        <source>Nothing: choose at least one class.</source>
        <translation>Nichts: Wählen Sie mindestens eine Klasse.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Nothing: these recordings have no such labels.</source>
        <translation>Nichts: Diese Aufnahmen haben keine solchen Labels.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Nichts geht verloren.</translation>
    </message>
</context>
<context>
    <name>earmark::FigureView</name>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>In the plot, the arrow keys go from point to point, Page Up and Page Down from panel to panel, and Enter chooses.
+, − and 0 zoom, and Shift with an arrow pans.</source>
        <translation>Im Diagramm gehen die Pfeiltasten von Punkt zu Punkt, Bild auf und Bild ab von Teilbild zu Teilbild, und die Eingabetaste wählt aus.
+, − und 0 zoomen, Umschalt mit einer Pfeiltaste verschiebt.</translation>
    </message>
    <message>
        <source>Drag to select, Shift-drag to pan, scroll to zoom.</source>
        <translation>Ziehen wählt aus, Umschalt+Ziehen verschiebt, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation>Scrollen zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Picture at 300 dpi</source>
        <translation>Bild mit 300 dpi</translation>
    </message>
    <message>
        <source>Vector drawing</source>
        <translation>Vektorgrafik</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
</context>
<context>
    <name>earmark::FileCommands</name>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>Ordner mit Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Choose a Folder to Search</source>
        <translation>Ordner zum Durchsuchen wählen</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>Audio suchen</translation>
    </message>
    <message>
        <source>Missing recordings found in %1: %2.</source>
        <translation>In %1 gefundene fehlende Aufnahmen: %2.</translation>
    </message>
    <message>
        <source>Import a Folder of Labels</source>
        <translation>Ordner mit Labels importieren</translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>earmark::FramePreview</name>
    <message>
        <source>Spectrogram around the frame</source>
        <translation>Spektrogramm um den Frame</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Point at a frame to see its spectrogram.
Click it to hear it.</source>
        <translation>Zeigen Sie auf einen Frame, um sein Spektrogramm zu sehen.
Klicken Sie darauf, um ihn zu hören.</translation>
    </message>
</context>
<context>
    <name>earmark::FrequencyRuler</name>
    <message>
        <source>Frequency ruler</source>
        <translation>Frequenzlineal</translation>
    </message>
    <message>
        <source>Turn the wheel or drag over a band to zoom.
Hold Shift to scroll instead.
Double-click to show all frequencies.</source>
        <translation>Zum Zoomen das Mausrad drehen oder über ein Band ziehen.
Mit Umschalt wird stattdessen gescrollt.
Ein Doppelklick zeigt alle Frequenzen.</translation>
    </message>
</context>
<context>
    <name>earmark::GridWindow</name>
    <message>
        <source>Tick</source>
        <translation>Abhaken</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Leave Unanswered</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Tick All in View</source>
        <translation>Alle sichtbaren abhaken</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Show in the Timeline</source>
        <translation>In der Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Find or Add a Class…</source>
        <translation>Klasse suchen oder hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Close the Grid</source>
        <translation>Raster schließen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Noch keine Klasse</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation>Sicherste zuerst</translation>
    </message>
    <message>
        <source>Least confident first</source>
        <translation>Unsicherste zuerst</translation>
    </message>
    <message>
        <source>The first %L1 open proposals of</source>
        <translation>Die ersten %L1 offenen Vorschläge für</translation>
    </message>
    <message>
        <source>Open proposals (%L1) of</source>
        <translation>Offene Vorschläge (%L1) für</translation>
    </message>
    <message>
        <source>Sounds like the first, from %1 at %2. Label them as</source>
        <translation>Geräusche wie das erste, aus %1 bei %2. Annotieren als</translation>
    </message>
    <message>
        <source>Searching all recordings…
The first search takes longer, because it indexes them.</source>
        <translation>Alle Aufnahmen werden durchsucht…
Die erste Suche dauert länger, weil sie dabei indiziert werden.</translation>
    </message>
    <message>
        <source>There are no proposals yet. Train a model, or select a sound in the timeline and find similar ones.</source>
        <translation>Es gibt noch keine Vorschläge. Trainieren Sie ein Modell, oder wählen Sie in der Zeitleiste ein Geräusch aus und suchen Sie ähnliche.</translation>
    </message>
    <message>
        <source>Choose a class.</source>
        <translation>Wählen Sie eine Klasse.</translation>
    </message>
    <message>
        <source>No proposal of this class is open. Choose another class.</source>
        <translation>Kein Vorschlag dieser Klasse ist offen. Wählen Sie eine andere Klasse.</translation>
    </message>
    <message>
        <source>Similar Sounds – Earmark</source>
        <translation>Ähnliche Geräusche – Earmark</translation>
    </message>
    <message>
        <source>Proposals – Earmark</source>
        <translation>Vorschläge – Earmark</translation>
    </message>
    <message>
        <source>Click to tick, cross out or clear, and right-click to play. Or press %1 to tick, %2 to cross out, %3 to play, %4 for the timeline, and %5 to apply.</source>
        <translation>Ein Klick hakt ab, streicht oder setzt zurück, ein Rechtsklick spielt ab. Oder per Taste: %1 hakt ab, %2 streicht, %3 spielt ab, %4 zeigt die Zeitleiste und %5 wendet an.</translation>
    </message>
    <message>
        <source>Apply (%L1)</source>
        <translation>Anwenden (%L1)</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>Geräusch benennen</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>Klasse wählen</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Answer in the Grid</source>
        <translation>Im Raster antworten</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Labelled %L1 and rejected %L2 as “%3”.</source>
        <translation>Als „%3“ wurden %L1 annotiert und %L2 abgelehnt.</translation>
    </message>
</context>
<context>
    <name>earmark::GuideBar</name>
    <message>
        <source>Next &amp;Unchecked Recording</source>
        <translation>Nächste &amp;ungeprüfte Aufnahme</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Start by dropping recordings on this window, or add them from the File menu.</source>
        <translation>Ziehen Sie zuerst Aufnahmen auf dieses Fenster oder fügen Sie sie über das Menü „Datei“ hinzu.</translation>
    </message>
    <message>
        <source>The model is being updated. You can go on meanwhile.</source>
        <translation>Das Modell wird aktualisiert. Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>No predictions. %1</source>
        <translation>Keine Vorhersagen. %1</translation>
    </message>
    <message>
        <source>The model is listening to this recording…</source>
        <translation>Das Modell hört sich diese Aufnahme an…</translation>
    </message>
    <message>
        <source>%1 goes back to the passage that you were reviewing, and %2 leaves the queue.</source>
        <translation>%1 kehrt zur zuletzt gesichteten Passage zurück, und %2 verlässt die Sichtungsliste.</translation>
    </message>
    <message>
        <source>Drag over a sound in the marked passage, and press %1 to name it. If it has none that you want, press %2 to skip it.</source>
        <translation>Ziehen Sie über ein Geräusch in der markierten Passage und benennen Sie es mit %1. Enthält sie kein gesuchtes, überspringen Sie sie mit %2.</translation>
    </message>
    <message>
        <source>Proposals here: %1. %2 accepts, %3 rejects, a digit corrects the class, %4 skips.</source>
        <translation>Vorschläge hier: %1. %2 nimmt an, %3 lehnt ab, eine Ziffer korrigiert die Klasse, %4 überspringt.</translation>
    </message>
    <message>
        <source>Draw what the model missed, and press %1 to finish the passage. %2 teaches the model your corrections in seconds.</source>
        <translation>Zeichnen Sie ein, was das Modell verpasst hat, und schließen Sie die Passage mit %1 ab. %2 bringt dem Modell in Sekunden Ihre Korrekturen bei.</translation>
    </message>
    <message>
        <source>That is enough for a first model, which will then propose the labels: press %1. Or label on, and finish each passage with %2.</source>
        <translation>Das reicht für ein erstes Modell, das dann die Labels vorschlägt: Drücken Sie %1. Oder annotieren Sie weiter und schließen Sie jede Passage mit %2 ab.</translation>
    </message>
    <message>
        <source>Label every sound in the marked passage: drag, then press its digit or %1. %2 finishes the passage, and %3 finds similar sounds.</source>
        <translation>Annotieren Sie jedes Geräusch in der markierten Passage: ziehen, dann seine Ziffer oder %1 drücken. %2 schließt die Passage ab, %3 findet ähnliche Geräusche.</translation>
    </message>
    <message>
        <source>Press %1, and the review queue picks varied passages for you to label. Or add a class and label anywhere, or import labels from the File menu.</source>
        <translation>Drücken Sie %1, und die Sichtungsliste wählt vielfältige Passagen zum Annotieren aus. Oder fügen Sie eine Klasse hinzu und annotieren Sie frei, oder importieren Sie Labels über das Menü „Datei“.</translation>
    </message>
    <message>
        <source>A model is training. Its predictions will appear in the lanes.</source>
        <translation>Ein Modell wird trainiert. Seine Vorhersagen erscheinen dann in den Spuren.</translation>
    </message>
    <message>
        <source>This recording is fully labelled. Train a model to have it propose events in the others.</source>
        <translation>Diese Aufnahme ist vollständig annotiert. Trainieren Sie ein Modell, damit es in den anderen Ereignisse vorschlägt.</translation>
    </message>
    <message>
        <source>Drag in a lane to label a sound, and press %1 where all are labelled. Or press %2 to be led through varied passages. Then train a model.</source>
        <translation>Ziehen Sie in einer Spur, um ein Geräusch zu annotieren, und drücken Sie %1, wo alle annotiert sind. Oder lassen Sie sich mit %2 durch vielfältige Passagen führen. Trainieren Sie dann ein Modell.</translation>
    </message>
    <message>
        <source>Proposals to review: %1. %2 selects the next, %3 plays, %4 accepts, %5 rejects, and %6 updates the model.</source>
        <translation>Vorschläge zum Sichten: %1. %2 wählt den nächsten, %3 spielt ab, %4 nimmt an, %5 lehnt ab und %6 aktualisiert das Modell.</translation>
    </message>
    <message>
        <source>This recording is fully checked. %1 leads to the passages that teach the model most, and %2 updates it with your corrections.</source>
        <translation>Diese Aufnahme ist vollständig geprüft. %1 führt zu den Passagen, aus denen das Modell am meisten lernt, und %2 aktualisiert es mit Ihren Korrekturen.</translation>
    </message>
    <message>
        <source>No proposal is open. Draw what the model missed, press %1 to mark the time as checked, and %2 to update the model.</source>
        <translation>Kein Vorschlag ist offen. Zeichnen Sie ein, was das Modell verpasst hat, markieren Sie die Zeit mit %1 als geprüft und aktualisieren Sie das Modell mit %2.</translation>
    </message>
    <message>
        <source>Show Training…</source>
        <translation>Training zeigen…</translation>
    </message>
    <message>
        <source>Train Again…</source>
        <translation>Neu trainieren…</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Trainieren…</translation>
    </message>
</context>
<context>
    <name>earmark::ImportDialog</name>
    <message>
        <source>&amp;Every event in these recordings is labelled, so mark them as checked</source>
        <translation>Jedes &amp;Ereignis in diesen Aufnahmen ist annotiert, daher als geprüft markieren</translation>
    </message>
    <message>
        <source>Import the detector&apos;s output as &amp;labels, without review</source>
        <translation>Die Ausgabe des Detektors ohne Sichtung als &amp;Labels importieren</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>A&amp;ufnahmen</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>&amp;Klassen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>These files hold no events and no tags.</source>
        <translation>Diese Dateien enthalten weder Ereignisse noch Tags.</translation>
    </message>
    <message>
        <source>Assi&amp;gn the selected rows to:</source>
        <translation>Aus&amp;gewählte Zeilen zuordnen zu:</translation>
    </message>
    <message>
        <source>These files name no audio.</source>
        <translation>Diese Dateien nennen kein Audio.</translation>
    </message>
    <message>
        <source>These files name no classes.</source>
        <translation>Diese Dateien nennen keine Klassen.</translation>
    </message>
    <message>
        <source>Now only for the files whose format is complete by convention.</source>
        <translation>Derzeit nur für die Dateien, deren Format laut Konvention vollständig ist.</translation>
    </message>
    <message>
        <source>In checked time, what is not labelled counts as absent.</source>
        <translation>In geprüfter Zeit gilt als abwesend, was nicht annotiert ist.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 (%L2 of %L3)</source>
        <translation>%1 (%L2 von %L3)</translation>
    </message>
    <message>
        <source>rows in all</source>
        <translation>Zeilen insgesamt</translation>
    </message>
    <message>
        <source>Nothing here has a recording to go to.</source>
        <translation>Nichts hiervon ist einer Aufnahme zugeordnet.</translation>
    </message>
</context>
<context>
    <name>earmark::IndexedTask</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Wird indiziert</translation>
    </message>
</context>
<context>
    <name>earmark::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>earmark::KeyBindings</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>earmark::KeysDialog</name>
    <message>
        <source>To change a key, double-click its command and press the new one.</source>
        <translation>Um eine Taste zu ändern, doppelklicken Sie auf ihren Befehl und drücken Sie die neue.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;New key:</source>
        <translation>&amp;Neue Taste:</translation>
    </message>
    <message>
        <source>No &amp;Key</source>
        <translation>&amp;Keine Taste</translation>
    </message>
    <message>
        <source>De&amp;fault Key</source>
        <translation>Stan&amp;dardtaste</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Saved. The key was taken from “%1”.</source>
        <translation>Gespeichert. Die Taste wurde bei „%1“ entfernt.</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  oder  </translation>
    </message>
</context>
<context>
    <name>earmark::LaneCommands</name>
    <message>
        <source>&amp;Raise Threshold</source>
        <translation>Schwelle &amp;anheben</translation>
    </message>
    <message>
        <source>&amp;Lower Threshold</source>
        <translation>Schwelle ab&amp;senken</translation>
    </message>
    <message>
        <source>Get fewer proposals of the current class</source>
        <translation>Weniger Vorschläge der aktuellen Klasse erhalten</translation>
    </message>
    <message>
        <source>Get more proposals of the current class</source>
        <translation>Mehr Vorschläge der aktuellen Klasse erhalten</translation>
    </message>
    <message>
        <source>Reset &amp;Threshold</source>
        <translation>Schwelle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own threshold for the current class</source>
        <translation>Für die aktuelle Klasse zur Schwelle des Modells zurückkehren</translation>
    </message>
    <message>
        <source>C&amp;ompact Lanes</source>
        <translation>&amp;Kompakte Spuren</translation>
    </message>
    <message>
        <source>Make the lanes lower, so that more of them fit</source>
        <translation>Die Spuren flacher machen, damit mehr davon Platz haben</translation>
    </message>
    <message>
        <source>Hide &amp;Empty Lanes</source>
        <translation>&amp;Leere Spuren ausblenden</translation>
    </message>
    <message>
        <source>Hide the classes that have no event or proposal in this recording</source>
        <translation>Die Klassen ausblenden, die in dieser Aufnahme weder Ereignis noch Vorschlag haben</translation>
    </message>
    <message>
        <source>The threshold of “%1” is %2.</source>
        <translation>Die Schwelle von „%1“ ist %2.</translation>
    </message>
</context>
<context>
    <name>earmark::LanesView</name>
    <message>
        <source>Class lanes</source>
        <translation>Klassenspuren</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>Noch keine Klassen</translation>
    </message>
    <message>
        <source>Add a class for each kind of sound that you want to label. Then drag in its lane to draw an event.</source>
        <translation>Fügen Sie für jede Geräuschart, die Sie annotieren möchten, eine Klasse hinzu. Ziehen Sie dann in ihrer Spur, um ein Ereignis zu zeichnen.</translation>
    </message>
    <message>
        <source>Threshold %L1. Drag it up or down.</source>
        <translation>Schwelle %L1. Nach oben oder unten ziehen.</translation>
    </message>
    <message>
        <source>Open proposal, confidence %L1</source>
        <translation>Offener Vorschlag, Konfidenz %L1</translation>
    </message>
    <message>
        <source>Reviewed proposal, confidence %L1</source>
        <translation>Gesichteter Vorschlag, Konfidenz %L1</translation>
    </message>
</context>
<context>
    <name>earmark::LearningCurveDialog</name>
    <message>
        <source>Validation F1</source>
        <translation>Validierungs-F1</translation>
    </message>
    <message>
        <source>Minutes of labelled audio</source>
        <translation>Minuten annotierten Audios</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Does more labelling still help? Models are being trained on growing parts of your labels to find out.

That takes minutes, and you can go on labelling.</source>
        <translation>Hilft weiteres Annotieren noch? Um das herauszufinden, werden Modelle auf wachsenden Teilen Ihrer Labels trainiert.

Das dauert einige Minuten, und Sie können weiter annotieren.</translation>
    </message>
    <message>
        <source>Learning Curve – Earmark</source>
        <translation>Lernkurve – Earmark</translation>
    </message>
</context>
<context>
    <name>earmark::Legend</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>A person has labelled this sound.</source>
        <translation>Eine Person hat dieses Geräusch annotiert.</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Every sound of this class is labelled here. The rest counts as absent.</source>
        <translation>Hier ist jedes Geräusch dieser Klasse annotiert. Im Rest gilt sie als abwesend.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Nobody has looked for this class here, so training leaves it out.</source>
        <translation>Hier hat niemand nach dieser Klasse gesucht, daher lässt das Training die Stelle aus.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>The model hears this class here. Accept it or reject it.</source>
        <translation>Das Modell hört hier diese Klasse. Nehmen Sie den Vorschlag an oder lehnen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Gesichtet</translation>
    </message>
    <message>
        <source>A proposal in time that is labelled or checked.</source>
        <translation>Ein Vorschlag in annotierter oder geprüfter Zeit.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>How sure the model is. It proposes what rises above the dotted threshold.</source>
        <translation>Wie sicher das Modell ist. Es schlägt vor, was über die gepunktete Schwelle steigt.</translation>
    </message>
    <message>
        <source>Sticky: %1</source>
        <translation>Fest: %1</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 ausgewählt</translation>
    </message>
    <message>
        <source>Drag in a lane to draw an event</source>
        <translation>In einer Spur ziehen, um ein Ereignis zu zeichnen</translation>
    </message>
</context>
<context>
    <name>earmark::LossCurvesPage</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>&amp;Logarithmisch</translation>
    </message>
    <message>
        <source>&amp;Overlay these runs:</source>
        <translation>Diese Läufe übe&amp;rlagern:</translation>
    </message>
</context>
<context>
    <name>earmark::MapPage</name>
    <message>
        <source>&amp;Layer:</source>
        <translation>S&amp;chicht:</translation>
    </message>
    <message>
        <source>Perple&amp;xity:</source>
        <translation>Perple&amp;xität:</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzte</translation>
    </message>
    <message>
        <source>Label: %1. Model finds: %2.</source>
        <translation>Label: %1. Modell findet: %2.</translation>
    </message>
</context>
<context>
    <name>earmark::MergeDialog</name>
    <message>
        <source>Two names for the &amp;same sound: time stays checked if either was looked for</source>
        <translation>Zwei Namen für &amp;dasselbe Geräusch: Zeit bleibt geprüft, wenn nach einem gesucht wurde</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>Klassen vereinen</translation>
    </message>
    <message>
        <source>&amp;Different sounds: time stays checked only if both were looked for</source>
        <translation>Verschiedene &amp;Geräusche: Zeit bleibt nur geprüft, wenn nach beiden gesucht wurde</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>In all recordings, give the events and tags of “%1” to:</source>
        <translation>In allen Aufnahmen die Ereignisse und Tags von „%1“ übertragen auf:</translation>
    </message>
</context>
<context>
    <name>earmark::MistakesPage</name>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>Die gröbsten Auslassungen</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>Die gröbsten Fehlalarme</translation>
    </message>
</context>
<context>
    <name>earmark::ModelChooser</name>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation>%1 (aktiv)</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>Andere Datei…</translation>
    </message>
</context>
<context>
    <name>earmark::ModelPage</name>
    <message>
        <source>The model lacks %1 of the project&apos;s %2 classes, so their events count as missed.</source>
        <translation>Dem Modell fehlen %1 der %2 Klassen des Projekts, daher zählen deren Ereignisse als verpasst.</translation>
    </message>
    <message>
        <source>its scores did not stay in the cache folder</source>
        <translation>die Scores sind nicht im Cache-Ordner geblieben</translation>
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
        <translation>&amp;Abbildung:</translation>
    </message>
</context>
<context>
    <name>earmark::NewRunPage</name>
    <message>
        <source>Settings (*.json);;All files (*)</source>
        <translation>Einstellungen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>Training starten</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>&amp;Einstellungen laden…</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>S&amp;ave Settings…</source>
        <translation>Einstellungen s&amp;peichern…</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Preview Scenes</source>
        <translation>Szenenvorschau</translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation>E&amp;inreihen</translation>
    </message>
    <message>
        <source>&amp;Start Training</source>
        <translation>&amp;Training starten</translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <translation>%1 wurde geladen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
</context>
<context>
    <name>earmark::NudgeCommands</name>
    <message>
        <source>Nudge Start Earlier</source>
        <translation>Anfang nach früher versetzen</translation>
    </message>
    <message>
        <source>Nudge Start Later</source>
        <translation>Anfang nach später versetzen</translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation>Nach früher versetzen</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>Nach später versetzen</translation>
    </message>
    <message>
        <source>Nudge End Earlier</source>
        <translation>Ende nach früher versetzen</translation>
    </message>
    <message>
        <source>Nudge End Later</source>
        <translation>Ende nach später versetzen</translation>
    </message>
    <message>
        <source>%1, Large Step</source>
        <translation>%1, großer Schritt</translation>
    </message>
    <message>
        <source>Change the selected events by ten pixels</source>
        <translation>Die ausgewählten Ereignisse um zehn Pixel ändern</translation>
    </message>
    <message>
        <source>Change the selected events by one pixel</source>
        <translation>Die ausgewählten Ereignisse um ein Pixel ändern</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Accept and Nudge</source>
        <translation>Annehmen und versetzen</translation>
    </message>
    <message>
        <source>Accepted %L1 with a changed edge.</source>
        <translation>%L1 mit geändertem Rand angenommen.</translation>
    </message>
</context>
<context>
    <name>earmark::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation>Übersicht der Aufnahme</translation>
    </message>
    <message>
        <source>The whole recording. Click or drag to move the view.</source>
        <translation>Die ganze Aufnahme. Klicken oder ziehen Sie, um die Ansicht zu verschieben.</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Ganze Aufnahme</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
</context>
<context>
    <name>earmark::PassageQueue</name>
    <message>
        <source>Review &amp;Queue</source>
        <translation>Sich&amp;tungsliste</translation>
    </message>
    <message>
        <source>Review the passages that teach a model most, or hear the current one again</source>
        <translation>Die Passagen sichten, aus denen ein Modell am meisten lernt, oder die aktuelle erneut anhören</translation>
    </message>
    <message>
        <source>&amp;Finish Passage</source>
        <translation>&amp;Passage abschließen</translation>
    </message>
    <message>
        <source>Say that every sound in the passage is labelled, and go to the next</source>
        <translation>Bestätigen, dass jedes Geräusch in der Passage annotiert ist, und zur nächsten gehen</translation>
    </message>
    <message>
        <source>S&amp;kip Passage</source>
        <translation>Passage über&amp;springen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Leave the passage unchecked, and go to the next</source>
        <translation>Die Passage ungeprüft lassen und zur nächsten gehen</translation>
    </message>
    <message>
        <source>Skip Passage</source>
        <translation>Passage überspringen</translation>
    </message>
    <message>
        <source>Check Finished Passages for &amp;New Classes</source>
        <translation>Fertige Passagen für &amp;neue Klassen als geprüft markieren</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>Say that the finished passages hold no unlabelled sound of a class that was added since</source>
        <translation>Bestätigen, dass die fertigen Passagen kein nicht annotiertes Geräusch einer seither hinzugefügten Klasse enthalten</translation>
    </message>
    <message>
        <source>&amp;Leave the Queue</source>
        <translation>Sichtungsliste &amp;verlassen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Stop reviewing passages</source>
        <translation>Das Sichten von Passagen beenden</translation>
    </message>
    <message>
        <source>Picking passages</source>
        <translation>Passagen werden ausgewählt</translation>
    </message>
    <message>
        <source>Finish Passage</source>
        <translation>Passage abschließen</translation>
    </message>
    <message>
        <source>There is no class yet, so the passage is checked for none.</source>
        <translation>Es gibt noch keine Klasse, daher ist die Passage für keine geprüft.</translation>
    </message>
    <message>
        <source>Finished the passage: it is checked for all classes.</source>
        <translation>Passage abgeschlossen: Sie ist für alle Klassen geprüft.</translation>
    </message>
    <message>
        <source>Finished the passage. Proposals that stay open, and teach nothing: %L1.</source>
        <translation>Passage abgeschlossen. Vorschläge, die offen bleiben und nichts zum Lernen beitragen: %L1.</translation>
    </message>
    <message>
        <source>Check for New Classes</source>
        <translation>Für neue Klassen markieren</translation>
    </message>
    <message>
        <source>Finished passages that are now checked for the newer classes too: %L1.</source>
        <translation>Fertige Passagen, die jetzt auch für die neueren Klassen geprüft sind: %L1.</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceList</name>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation>die ersten %L1 von %L2</translation>
    </message>
    <message>
        <source>%1 (%2). Click one, or press Enter, to open and play it.</source>
        <translation>%1 (%2). Ein Klick oder die Eingabetaste öffnet einen Eintrag und spielt ihn ab.</translation>
    </message>
    <message>
        <source>%1 in all classes, the worst first</source>
        <translation>%1 in allen Klassen, die gröbsten zuerst</translation>
    </message>
    <message>
        <source>Places of “%1”, the worst first</source>
        <translation>Stellen von „%1“, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceTable</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>earmark::PlanePage</name>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>O&amp;utputs:</source>
        <translation>A&amp;usgaben:</translation>
    </message>
    <message>
        <source>Colour &amp;by:</source>
        <translation>Färben &amp;nach:</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackCommands</name>
    <message>
        <source>Play the selection, or from the cursor; or stop</source>
        <translation>Die Auswahl oder ab dem Cursor abspielen; oder stoppen</translation>
    </message>
    <message>
        <source>Play &amp;Event</source>
        <translation>&amp;Ereignis abspielen</translation>
    </message>
    <message>
        <source>Play the selected event, or else the one at or after the cursor</source>
        <translation>Das ausgewählte Ereignis abspielen, sonst das am oder nach dem Cursor</translation>
    </message>
    <message>
        <source>Play Only the &amp;Band</source>
        <translation>Nur das &amp;Band abspielen</translation>
    </message>
    <message>
        <source>Play only the frequencies of the selected box</source>
        <translation>Nur die Frequenzen der ausgewählten Box abspielen</translation>
    </message>
    <message>
        <source>Play the &amp;View</source>
        <translation>Ansi&amp;cht abspielen</translation>
    </message>
    <message>
        <source>Play the time that is in view</source>
        <translation>Die sichtbare Zeit abspielen</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>Sc&amp;hleife</translation>
    </message>
    <message>
        <source>Repeat what is played</source>
        <translation>Das Abgespielte wiederholen</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>Langsamer abspielen</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Schneller abspielen</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>&amp;Normales Tempo</translation>
    </message>
    <message>
        <source>Play at the speed of the recording</source>
        <translation>Im Tempo der Aufnahme abspielen</translation>
    </message>
    <message>
        <source>&amp;Keep Pitch</source>
        <translation>&amp;Tonhöhe halten</translation>
    </message>
    <message>
        <source>Keep pitch</source>
        <translation>Tonhöhe halten</translation>
    </message>
    <message>
        <source>Change the speed without changing the pitch</source>
        <translation>Das Tempo ändern, ohne die Tonhöhe zu ändern</translation>
    </message>
    <message>
        <source>Lou&amp;der</source>
        <translation>La&amp;uter</translation>
    </message>
    <message>
        <source>Raise the playback gain</source>
        <translation>Die Wiedergabeverstärkung erhöhen</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>Le&amp;iser</translation>
    </message>
    <message>
        <source>Lower the playback gain</source>
        <translation>Die Wiedergabeverstärkung verringern</translation>
    </message>
    <message>
        <source>Normal &amp;Gain</source>
        <translation>Normale &amp;Verstärkung</translation>
    </message>
    <message>
        <source>Play at the level of the recording</source>
        <translation>Mit dem Pegel der Aufnahme abspielen</translation>
    </message>
    <message>
        <source>There is no event at or after the cursor.</source>
        <translation>Am oder nach dem Cursor gibt es kein Ereignis.</translation>
    </message>
    <message>
        <source>This band is too high to hear. Play it more slowly, with Keep Pitch off.</source>
        <translation>Dieses Band ist zu hoch, um es zu hören. Spielen Sie es langsamer und ohne „Tonhöhe halten“ ab.</translation>
    </message>
    <message>
        <source>This band is too low to hear. Play it faster, with Keep Pitch off.</source>
        <translation>Dieses Band ist zu tief, um es zu hören. Spielen Sie es schneller und ohne „Tonhöhe halten“ ab.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackSettings</name>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation>Wiedergabeverstärkung</translation>
    </message>
    <message>
        <source>Playback gain; click for 0 dB</source>
        <translation>Wiedergabeverstärkung; für 0 dB klicken</translation>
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
        <translation>Die Erkennung wurde abgebrochen. Sie beginnt erneut, wenn Sie zu dieser Aufnahme zurückkehren.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>The model has changed on disk.</source>
        <translation>Das Modell wurde auf dem Datenträger geändert.</translation>
    </message>
</context>
<context>
    <name>earmark::ProbeControls</name>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Rarest class</source>
        <translation>Seltenste Klasse</translation>
    </message>
    <message>
        <source>What becomes of a frame in which several classes are labelled</source>
        <translation>Was mit einem Frame geschieht, in dem mehrere Klassen annotiert sind</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>&amp;Klassen:</translation>
    </message>
    <message>
        <source>O&amp;verlaps:</source>
        <translation>Überla&amp;ppung:</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Frames:</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>See&amp;d:</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>A&amp;lle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>Kei&amp;ne</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Kein Ereignis</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2, and no event</source>
        <translation>%1 von %2 und kein Ereignis</translation>
    </message>
    <message>
        <source>No class is chosen, so there are no frames to show.</source>
        <translation>Es ist keine Klasse gewählt, daher gibt es keine Frames anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>earmark::ProjectWindow</name>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>ROC and Precision</source>
        <translation>ROC und Precision</translation>
    </message>
    <message>
        <source>PSDS</source>
        <translation>PSDS</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Verwechslung</translation>
    </message>
    <message>
        <source>Worst Errors</source>
        <translation>Gröbste Fehler</translation>
    </message>
    <message>
        <source>Two Models</source>
        <translation>Zwei Modelle</translation>
    </message>
    <message>
        <source>Two Annotators</source>
        <translation>Zwei Annotatoren</translation>
    </message>
    <message>
        <source>Forward and Backward</source>
        <translation>Vor- und rückwärts</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>Gradients and Filters</source>
        <translation>Gradienten und Filter</translation>
    </message>
    <message>
        <source>Loss Curves</source>
        <translation>Verlustkurven</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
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
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>A&amp;ufnahme</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Second &amp;Window on This Project</source>
        <translation>Zweites &amp;Fenster für dieses Projekt</translation>
    </message>
    <message>
        <source>New &amp;Demo Project</source>
        <translation>Neues &amp;Demoprojekt</translation>
    </message>
    <message>
        <source>Add &amp;Recordings…</source>
        <translation>&amp;Aufnahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add and &amp;Tag by Folder…</source>
        <translation>Hinzufügen und nach Ordner &amp;taggen…</translation>
    </message>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>Labels &amp;importieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Import a Folder of La&amp;bels…</source>
        <translation>Ordner mit &amp;Labels importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Labels…</source>
        <translation>Labels &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Berei&amp;che</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Save Model with These Thresholds…</source>
        <translation>Modell mit diesen Schwellen &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Runs and Models…</source>
        <translation>&amp;Läufe und Modelle…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Analyse…</source>
        <translation>&amp;Analysieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Use a Model File…</source>
        <translation>Modell&amp;datei verwenden…</translation>
    </message>
    <message>
        <source>About Earmark</source>
        <translation>Über Earmark</translation>
    </message>
    <message>
        <source>Earmark %1 finds overlapping sound events in recordings.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Earmark %1 findet überlappende Schallereignisse in Aufnahmen.

Es ist freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>&amp;About Earmark</source>
        <translation>Über &amp;Earmark</translation>
    </message>
    <message>
        <source>Review Queue</source>
        <translation>Sichtungsliste</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>Fragliche Labels</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>&amp;Sichten</translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation>Ä&amp;hnliche finden</translation>
    </message>
    <message>
        <source>&amp;Grid of Proposals</source>
        <translation>Vorschlags&amp;raster</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Back to the Gr&amp;id</source>
        <translation>&amp;Zurück zum Raster</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Learning &amp;Curve…</source>
        <translation>Lern&amp;kurve…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Select one sound first: an event that is not a point, a proposal, or a range.</source>
        <translation>Wählen Sie zuerst ein Geräusch aus: ein Ereignis, das kein Punkt ist, einen Vorschlag oder einen Bereich.</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Trainieren…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Audio…</source>
        <translation>Fehlendes Audio &amp;suchen…</translation>
    </message>
    <message>
        <source>%1 – Earmark</source>
        <translation>%1 – Earmark</translation>
    </message>
    <message>
        <source>Nothing Was Changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation>Zur Zeitleiste</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu „%1“</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Model Scores</source>
        <translation>Modellbewertung</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Pseudolabels</translation>
    </message>
    <message>
        <source>Every edit is saved at once in %1</source>
        <translation>Jede Änderung wird sofort in %1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>&amp;Zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Your Name…</source>
        <translation>Ihr Na&amp;me…</translation>
    </message>
    <message>
        <source>&amp;Detect in Folders…</source>
        <translation>In &amp;Ordnern erkennen…</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
</context>
<context>
    <name>earmark::PsdsPage</name>
    <message>
        <source>Errors at the present thresholds, the worst first</source>
        <translation>Fehler bei den aktuellen Schwellen, die gröbsten zuerst</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelModel</name>
    <message>
        <source>(not in this project)</source>
        <translation>(nicht in diesem Projekt)</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Vermutung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelPanel</name>
    <message>
        <source>No pseudo-labels.
Only the weak recipe makes them, from unlabelled audio.</source>
        <translation>Keine Pseudolabels.
Nur das schwache Rezept erzeugt sie, aus nicht annotiertem Audio.</translation>
    </message>
    <message>
        <source>Filter by class</source>
        <translation>Nach Klasse filtern</translation>
    </message>
    <message>
        <source>The project has no model yet.</source>
        <translation>Das Projekt hat noch kein Modell.</translation>
    </message>
    <message>
        <source>Guesses of “%1”, not labels. Double-click one to hear it.</source>
        <translation>Vermutungen von „%1“, keine Labels. Doppelklicken Sie auf eine, um sie zu hören.</translation>
    </message>
    <message>
        <source>All classes (%L1)</source>
        <translation>Alle Klassen (%L1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Pseudolabels</translation>
    </message>
</context>
<context>
    <name>earmark::QueuePanel</name>
    <message>
        <source>Passages finished: %L1 (%2).</source>
        <translation>Fertige Passagen: %L1 (%2).</translation>
    </message>
    <message>
        <source>Picking: %1</source>
        <translation>Auswahl läuft: %1</translation>
    </message>
    <message>
        <source>Add recordings first.</source>
        <translation>Fügen Sie zuerst Aufnahmen hinzu.</translation>
    </message>
    <message>
        <source>%1 picks the passages that will teach a model most.</source>
        <translation>%1 wählt die Passagen aus, aus denen ein Modell am meisten lernt.</translation>
    </message>
    <message>
        <source>Looking for the passages that will teach a model most…</source>
        <translation>Die Passagen, aus denen ein Modell am meisten lernt, werden gesucht…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 versucht es erneut.</translation>
    </message>
    <message>
        <source>No passage is left: all audio outside the validation and test splits is checked or skipped.</source>
        <translation>Keine Passage ist übrig: Alles Audio außerhalb von Validierungs- und Testsplit ist geprüft oder übersprungen.</translation>
    </message>
    <message>
        <source>Finished before the newest class: %L1. Are they free of it?</source>
        <translation>Vor der neuesten Klasse abgeschlossen: %L1. Sind sie frei von ihr?</translation>
    </message>
</context>
<context>
    <name>earmark::QuickUpdate</name>
    <message>
        <source>&amp;Quick Update</source>
        <translation>Schnell&amp;update</translation>
    </message>
    <message>
        <source>Re&amp;vert the Update</source>
        <translation>Update &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Teach the model your corrections in a few seconds</source>
        <translation>Dem Modell in wenigen Sekunden Ihre Korrekturen beibringen</translation>
    </message>
    <message>
        <source>A quick update improves a model, so train one first.</source>
        <translation>Ein Schnellupdate verbessert ein Modell. Trainieren Sie daher zuerst eines.</translation>
    </message>
    <message>
        <source>Reverting</source>
        <translation>Wird zurückgenommen</translation>
    </message>
    <message>
        <source>Updating the model</source>
        <translation>Modell wird aktualisiert</translation>
    </message>
    <message>
        <source>The update was cancelled.</source>
        <translation>Das Update wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The model is unchanged</source>
        <translation>Das Modell ist unverändert</translation>
    </message>
    <message>
        <source>The model is again as it was before the update.</source>
        <translation>Das Modell ist wieder wie vor dem Update.</translation>
    </message>
    <message>
        <source>Updated the model in %1 s; %2 takes that back.</source>
        <translation>Das Modell wurde in %1 s aktualisiert; %2 nimmt das zurück.</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingList</name>
    <message>
        <source>No recordings to show.
Drop audio files or folders here.</source>
        <translation>Keine Aufnahmen anzuzeigen.
Ziehen Sie Audiodateien oder Ordner hierher.</translation>
    </message>
    <message>
        <source>Filter by name, split or group</source>
        <translation>Nach Name, Split oder Gruppe filtern</translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation>&amp;Nächste Aufnahme</translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation>V&amp;orige Aufnahme</translation>
    </message>
    <message>
        <source>Move to the &amp;Training Split</source>
        <translation>In den &amp;Trainingssplit verschieben</translation>
    </message>
    <message>
        <source>Move to the &amp;Validation Split</source>
        <translation>In den &amp;Validierungssplit verschieben</translation>
    </message>
    <message>
        <source>Move to the Te&amp;st Split</source>
        <translation>In den Te&amp;stsplit verschieben</translation>
    </message>
    <message>
        <source>Set &amp;Group…</source>
        <translation>&amp;Gruppe festlegen…</translation>
    </message>
    <message>
        <source>&amp;Remove from Project</source>
        <translation>Aus dem Projekt &amp;entfernen</translation>
    </message>
    <message>
        <source>Change Split</source>
        <translation>Split ändern</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Gruppe ändern</translation>
    </message>
    <message>
        <source>Set Group</source>
        <translation>Gruppe festlegen</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.
Group (empty for none):</source>
        <translation>Aufnahmen einer Gruppe, etwa eines Standorts, liegen im selben Split.
Gruppe (leer für keine):</translation>
    </message>
    <message>
        <source>Remove the selected recordings (%1) and their events (%2) from the project?
The audio files stay.</source>
        <translation>Die ausgewählten Aufnahmen (%1) und ihre Ereignisse (%2) aus dem Projekt entfernen?
Die Audiodateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>Aufnahmen entfernen</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingModel</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Models learn from train, are tuned on validation, and are scored on test.
Training gives each newly labelled recording a split, which then stays.</source>
        <translation>Modelle lernen aus „Training“, werden an „Validierung“ abgestimmt und an „Test“ bewertet.
Das Training gibt jeder neu annotierten Aufnahme einen Split, der dann bleibt.</translation>
    </message>
</context>
<context>
    <name>earmark::ReportTableView</name>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>Es gibt nichts aufzulisten.</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>A click sorts, as does Ctrl+S in a column.</source>
        <translation>Ein Klick sortiert, ebenso Strg+S in einer Spalte.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
</context>
<context>
    <name>earmark::ReviewCommands</name>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>Make events of the selected proposals</source>
        <translation>Die ausgewählten Vorschläge zu Ereignissen machen</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Ableh&amp;nen</translation>
    </message>
    <message>
        <source>Say that the selected proposals are wrong</source>
        <translation>Die ausgewählten Vorschläge als falsch kennzeichnen</translation>
    </message>
    <message>
        <source>&amp;Next Proposal</source>
        <translation>N&amp;ächster Vorschlag</translation>
    </message>
    <message>
        <source>Go to the next open proposal</source>
        <translation>Zum nächsten offenen Vorschlag gehen</translation>
    </message>
    <message>
        <source>&amp;Previous Proposal</source>
        <translation>Vor&amp;iger Vorschlag</translation>
    </message>
    <message>
        <source>Go to the previous open proposal</source>
        <translation>Zum vorigen offenen Vorschlag gehen</translation>
    </message>
    <message>
        <source>Accepted %L1.</source>
        <translation>%L1 angenommen.</translation>
    </message>
    <message>
        <source>Rejected %L1.</source>
        <translation>%L1 abgelehnt.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accepted %L1 as “%2”.</source>
        <translation>%L1 als „%2“ angenommen.</translation>
    </message>
    <message>
        <source>No proposal is open in this passage.</source>
        <translation>In dieser Passage ist kein Vorschlag offen.</translation>
    </message>
    <message>
        <source>No proposal is open in this recording.</source>
        <translation>In dieser Aufnahme ist kein Vorschlag offen.</translation>
    </message>
    <message>
        <source>Proposals still open in this passage: %L1.</source>
        <translation>Noch offene Vorschläge in dieser Passage: %L1.</translation>
    </message>
    <message>
        <source>Proposals still open in this recording: %L1.</source>
        <translation>Noch offene Vorschläge in dieser Aufnahme: %L1.</translation>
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
        <translation>1 Ereignis</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 Ereignisse</translation>
    </message>
    <message>
        <source>1 tag on %1</source>
        <translation>1 Tag auf %1</translation>
    </message>
    <message>
        <source>%1 tags on %2</source>
        <translation>%1 Tags auf %2</translation>
    </message>
    <message>
        <source>No examples</source>
        <translation>Keine Beispiele</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1 (%2 Schritte)</translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation>Phasen: %1.</translation>
    </message>
    <message>
        <source>Unlabelled audio: %1.</source>
        <translation>Nicht annotiertes Audio: %1.</translation>
    </message>
    <message>
        <source>Estimated time: up to %1 on %2.</source>
        <translation>Geschätzte Dauer: bis zu %1 auf %2.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Each class&apos;s labels, and the time where it is known to be present / absent (m:ss):</source>
        <translation>Die Labels jeder Klasse und die Zeit, in der sie als vorhanden / abwesend bekannt ist (m:ss):</translation>
    </message>
    <message>
        <source>Checking the labels and timing the network…</source>
        <translation>Labels werden kontrolliert, Rechenzeit des Netzes wird gemessen…</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>Labels werden kontrolliert…</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>Das Projekt hat noch keine Klassen.</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>Die Kontrolle konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>The run cannot start.</source>
        <translation>Der Lauf kann nicht starten.</translation>
    </message>
    <message>
        <source>%1
(not learned)</source>
        <translation>%1
(nicht gelernt)</translation>
    </message>
    <message>
        <source>The check found nothing wrong.</source>
        <translation>Die Kontrolle hat keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>earmark::RunDetails</name>
    <message>
        <source>Its messages and settings</source>
        <translation>Meldungen und Einstellungen</translation>
    </message>
    <message>
        <source>Select a run to see its curves.</source>
        <translation>Wählen Sie einen Lauf aus, um seine Kurven zu sehen.</translation>
    </message>
    <message>
        <source>This model has no curves.</source>
        <translation>Dieses Modell hat keine Kurven.</translation>
    </message>
    <message>
        <source>This run has no model yet.</source>
        <translation>Dieser Lauf hat noch kein Modell.</translation>
    </message>
    <message>
        <source>The model is that of step %1 of the last stage shown, trained on %2.</source>
        <translation>Das Modell stammt aus Schritt %1 der letzten gezeigten Phase, trainiert auf %2.</translation>
    </message>
    <message>
        <source>Pseudo-labels: %L1</source>
        <translation>Pseudolabels: %L1</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Standardeinstellungen</translation>
    </message>
    <message>
        <source>Settings:
%1</source>
        <translation>Einstellungen:
%1</translation>
    </message>
</context>
<context>
    <name>earmark::RunListModel</name>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Queued (%1)</source>
        <translation>Wartet (%1)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Running elsewhere</source>
        <translation>Läuft anderswo</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Früh beendet</translation>
    </message>
    <message>
        <source>%1 × %L2</source>
        <translation>%1 × %L2</translation>
    </message>
    <message>
        <source>%1, transfer</source>
        <translation>%1, Transfer</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>Segment-F1</translation>
    </message>
    <message>
        <source>Tagging F1</source>
        <translation>Tagging-F1</translation>
    </message>
    <message>
        <source>The model whose predictions the window shows.</source>
        <translation>Das Modell, dessen Vorhersagen das Fenster zeigt.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments, on validation as it was labelled at the time.</source>
        <translation>In Prozent, über 50-ms-Segmente, am Validierungssplit mit den damaligen Labels.</translation>
    </message>
    <message>
        <source>In percent, over whole clips, on validation as it was labelled at the time.</source>
        <translation>In Prozent, über ganze Clips, am Validierungssplit mit den damaligen Labels.</translation>
    </message>
</context>
<context>
    <name>earmark::RunsPage</name>
    <message>
        <source>No runs yet. Start one under New Run, or add a model file.</source>
        <translation>Noch keine Läufe. Starten Sie einen unter „Neuer Lauf“ oder fügen Sie eine Modelldatei hinzu.</translation>
    </message>
    <message>
        <source>Set &amp;Active</source>
        <translation>&amp;Aktivieren</translation>
    </message>
    <message>
        <source>Re&amp;use Settings</source>
        <translation>Als V&amp;orlage</translation>
    </message>
    <message>
        <source>Anal&amp;yse…</source>
        <translation>Anal&amp;ysieren…</translation>
    </message>
    <message>
        <source>&amp;Pseudo-labels</source>
        <translation>Pse&amp;udolabels</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lösc&amp;hen…</translation>
    </message>
    <message>
        <source>Add Model &amp;File…</source>
        <translation>&amp;Modell hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Compare Recipes…</source>
        <translation>&amp;Rezepte vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Add Model File</source>
        <translation>Modelldatei hinzufügen</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>“%1” is the active model. Set another one active first.</source>
        <translation>„%1“ ist das aktive Modell. Aktivieren Sie zuerst ein anderes.</translation>
    </message>
    <message>
        <source>Remove “%1”, which has not started, and delete its settings file?</source>
        <translation>Den noch nicht gestarteten Lauf „%1“ entfernen und seine Einstellungsdatei löschen?</translation>
    </message>
    <message>
        <source>Delete “%1” with its model, settings and checkpoint? This cannot be undone.</source>
        <translation>„%1“ samt Modell, Einstellungen und Checkpoint löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>“%1” has started meanwhile, and was not deleted.</source>
        <translation>„%1“ wurde inzwischen gestartet und nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>earmark::ScenePreview</name>
    <message>
        <source>Events lie %1 to %2 dB over a background.</source>
        <translation>Ereignisse liegen %1 bis %2 dB über einem Hintergrund.</translation>
    </message>
    <message>
        <source>Events lie %1 to %2 dB over generated noise.</source>
        <translation>Ereignisse liegen %1 bis %2 dB über erzeugtem Rauschen.</translation>
    </message>
    <message>
        <source>Classes: %1. Sounds: %2.</source>
        <translation>Klassen: %1. Geräusche: %2.</translation>
    </message>
    <message>
        <source>There is no background.</source>
        <translation>Es gibt keinen Hintergrund.</translation>
    </message>
    <message>
        <source>Reading sounds…</source>
        <translation>Geräusche werden gelesen…</translation>
    </message>
    <message>
        <source>P&amp;revious</source>
        <translation>&amp;Vorige</translation>
    </message>
    <message>
        <source>Synthetic Scenes</source>
        <translation>Synthetische Szenen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächste</translation>
    </message>
    <message>
        <source>Sa&amp;ve to a Folder…</source>
        <translation>In &amp;Ordner speichern…</translation>
    </message>
    <message>
        <source>Scenes &amp;to save:</source>
        <translation>&amp;Zu speichernde Szenen:</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Sto&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Save Scenes</source>
        <translation>Szenen speichern</translation>
    </message>
    <message>
        <source>Scenes saved: %1. Labels: %2</source>
        <translation>Gespeicherte Szenen: %1. Labels: %2</translation>
    </message>
</context>
<context>
    <name>earmark::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
</context>
<context>
    <name>earmark::ScoresPage</name>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmente:</translation>
    </message>
</context>
<context>
    <name>earmark::SettingEditor</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
</context>
<context>
    <name>earmark::SettingsForm</name>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Vorgabe:</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>Synthetische Szenen</translation>
    </message>
    <message>
        <source>Sounds:</source>
        <translation>Geräusche:</translation>
    </message>
    <message>
        <source>This project&apos;s events</source>
        <translation>Ereignisse dieses Projekts</translation>
    </message>
    <message>
        <source>Choose a Folder with a Folder for Each Class</source>
        <translation>Ordner mit einem Ordner je Klasse wählen</translation>
    </message>
    <message>
        <source>Backgrounds:</source>
        <translation>Hintergründe:</translation>
    </message>
    <message>
        <source>Choose a Folder of Backgrounds</source>
        <translation>Ordner mit Hintergründen wählen</translation>
    </message>
    <message>
        <source>Above them (dB):</source>
        <translation>Darüber (dB):</translation>
    </message>
    <message>
        <source>Such as -3:15</source>
        <translation>Etwa -3:15</translation>
    </message>
    <message>
        <source>Pre&amp;view Scenes…</source>
        <translation>S&amp;zenenvorschau…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Network:</source>
        <translation>Netz:</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>Breite:</translation>
    </message>
    <message>
        <source>Pretrained encoder:</source>
        <translation>Vortrainierter Encoder:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Choose the Folder of a Whisper Model</source>
        <translation>Ordner eines Whisper-Modells wählen</translation>
    </message>
    <message>
        <source>Sample rate:</source>
        <translation>Abtastrate:</translation>
    </message>
    <message>
        <source>22.05 kHz</source>
        <translation>22,05 kHz</translation>
    </message>
    <message>
        <source>44.1 kHz</source>
        <translation>44,1 kHz</translation>
    </message>
    <message>
        <source>Recipe:</source>
        <translation>Rezept:</translation>
    </message>
    <message>
        <source>Strong: from events</source>
        <translation>Stark: aus Ereignissen</translation>
    </message>
    <message>
        <source>Weak: three stages from tags</source>
        <translation>Schwach: drei Phasen aus Tags</translation>
    </message>
    <message>
        <source>Tagging: the first of those</source>
        <translation>Tagging: die erste davon</translation>
    </message>
    <message>
        <source>Augmentation:</source>
        <translation>Augmentierung:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Leave out:</source>
        <translation>Weglassen:</translation>
    </message>
    <message>
        <source>Such as mixing, unlabelled</source>
        <translation>Etwa mixing, unlabelled</translation>
    </message>
    <message>
        <source>Steps a stage:</source>
        <translation>Schritte je Phase:</translation>
    </message>
    <message>
        <source>Batch size:</source>
        <translation>Batchgröße:</translation>
    </message>
    <message>
        <source>Learning rate:</source>
        <translation>Lernrate:</translation>
    </message>
    <message>
        <source>Median filter (s):</source>
        <translation>Medianfilter (s):</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Seed:</translation>
    </message>
    <message>
        <source>Pre-train on synthetic scenes</source>
        <translation>Auf synthetischen Szenen vortrainieren</translation>
    </message>
    <message>
        <source>Steps on scenes:</source>
        <translation>Schritte auf Szenen:</translation>
    </message>
    <message>
        <source>Transfer from:</source>
        <translation>Transfer von:</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Freeze the transferred layers</source>
        <translation>Übertragene Schichten einfrieren</translation>
    </message>
    <message>
        <source>Device:</source>
        <translation>Gerät:</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation>Apple-GPU (MPS)</translation>
    </message>
    <message>
        <source>Always compute in float32</source>
        <translation>Immer in float32 rechnen</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>&amp;Details (%1 changed)</source>
        <translation>&amp;Details (%1 geändert)</translation>
    </message>
    <message>
        <source>These settings match no preset.</source>
        <translation>Diese Einstellungen entsprechen keiner Vorgabe.</translation>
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
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Model finds</source>
        <translation>Modell findet</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>How many of the event&apos;s frames in the plot are selected</source>
        <translation>Wie viele Frames des Ereignisses im Diagramm ausgewählt sind</translation>
    </message>
</context>
<context>
    <name>earmark::SourcePanel</name>
    <message>
        <source>Hear &amp;Next</source>
        <translation>Nächstes &amp;hören</translation>
    </message>
    <message>
        <source>Rel&amp;abel</source>
        <translation>&amp;Label ändern</translation>
    </message>
    <message>
        <source>Events behind the selected frames</source>
        <translation>Ereignisse hinter den ausgewählten Frames</translation>
    </message>
    <message>
        <source>Drag around some points to list the events behind them. Points that lie in another class&apos;s cluster are often labelling mistakes.</source>
        <translation>Umrahmen Sie einige Punkte, um die Ereignisse dahinter aufzulisten. Punkte im Cluster einer anderen Klasse sind oft Annotationsfehler.</translation>
    </message>
    <message>
        <source>Select Disa&amp;greements</source>
        <translation>Ab&amp;weichungen auswählen</translation>
    </message>
    <message>
        <source>Select the frames in which the model finds another class than the label</source>
        <translation>Die Frames auswählen, in denen das Modell eine andere Klasse findet als das Label</translation>
    </message>
    <message>
        <source>Ticked &amp;events become:</source>
        <translation>Abgehakte &amp;Ereignisse werden zu:</translation>
    </message>
    <message>
        <source>To relabel events, choose their new class and tick them.</source>
        <translation>Um Labels zu ändern, wählen Sie die neue Klasse und haken Sie die Ereignisse ab.</translation>
    </message>
    <message>
        <source>No event is ticked, so nothing would change.</source>
        <translation>Kein Ereignis ist abgehakt, daher würde sich nichts ändern.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>others (%1 in all)</source>
        <translation>weitere (insgesamt %1)</translation>
    </message>
    <message>
        <source>%1 will become %2. Only the class changes, and one undo takes it all back.</source>
        <translation>Aus %1 wird %2. Nur die Klasse ändert sich, und einmal „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Correcting test labels only where a model objects flatters that model.</source>
        <translation>Testlabels nur dort zu korrigieren, wo ein Modell widerspricht, schönt dessen Ergebnisse.</translation>
    </message>
    <message>
        <source>Relabel Events</source>
        <translation>Labels ändern</translation>
    </message>
</context>
<context>
    <name>earmark::SpectrogramView</name>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>This recording cannot be shown or played</source>
        <translation>Diese Aufnahme kann weder angezeigt noch abgespielt werden</translation>
    </message>
    <message>
        <source>Reading the audio…</source>
        <translation>Audio wird gelesen…</translation>
    </message>
</context>
<context>
    <name>earmark::SplitStrip</name>
    <message>
        <source>Models learn only from the train blocks. Blank time gets its split when you label it and train.</source>
        <translation>Modelle lernen nur aus den Trainingsblöcken. Leere Zeit erhält ihren Split, wenn Sie sie annotieren und trainieren.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
</context>
<context>
    <name>earmark::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>Zeitlineal</translation>
    </message>
</context>
<context>
    <name>earmark::TimelinePanel</name>
    <message>
        <source>No recordings yet</source>
        <translation>Noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Add audio files or a folder to the project to start labelling.</source>
        <translation>Fügen Sie dem Projekt Audiodateien oder einen Ordner hinzu, um mit dem Annotieren zu beginnen.</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>Keine Aufnahme geöffnet</translation>
    </message>
    <message>
        <source>Choose one in the list of recordings.</source>
        <translation>Wählen Sie eine in der Liste der Aufnahmen.</translation>
    </message>
</context>
<context>
    <name>earmark::TimelineState</name>
    <message>
        <source>its sample rate has changed since it was added</source>
        <translation>die Abtastrate hat sich seit dem Hinzufügen geändert</translation>
    </message>
</context>
<context>
    <name>earmark::TrainingDialog</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>&amp;Neuer Lauf</translation>
    </message>
    <message>
        <source>&amp;Runs and Models</source>
        <translation>&amp;Läufe und Modelle</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3.</source>
        <translation>Phase %1 von %2: %3.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>„%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation>„%1“ wurde gestoppt.</translation>
    </message>
    <message>
        <source>“%1” is saving its best model and a checkpoint…</source>
        <translation>„%1“ speichert das beste Modell und einen Checkpoint…</translation>
    </message>
    <message>
        <source>You can close this dialog and go on labelling.</source>
        <translation>Sie können diesen Dialog schließen und weiter annotieren.</translation>
    </message>
    <message>
        <source>Queued after it: %1.</source>
        <translation>Danach in der Warteschlange: %1.</translation>
    </message>
    <message>
        <source>Training “%1”.</source>
        <translation>„%1“ wird trainiert.</translation>
    </message>
    <message>
        <source>Stop N&amp;ow</source>
        <translation>&amp;Sofort stoppen</translation>
    </message>
    <message>
        <source>St&amp;op and Keep Best</source>
        <translation>Stoppen, &amp;Bestes behalten</translation>
    </message>
    <message>
        <source>Ends the run at once. It can go on from its last checkpoint.</source>
        <translation>Beendet den Lauf sofort. Er kann ab seinem letzten Checkpoint fortgesetzt werden.</translation>
    </message>
    <message>
        <source>The run can be resumed later.</source>
        <translation>Der Lauf kann später fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Close the Project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>A model is still training. Stop it and close? It can be resumed later, and queued runs are kept.</source>
        <translation>Ein Modell wird noch trainiert. Stoppen und schließen? Das Training kann später fortgesetzt werden, und wartende Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>Lauf wird gespeichert…</translation>
    </message>
    <message>
        <source>Stop Now</source>
        <translation>Sofort stoppen</translation>
    </message>
</context>
<context>
    <name>earmark::TwoModelsPage</name>
    <message>
        <source>Errors of only one model</source>
        <translation>Fehler nur eines Modells</translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation>&amp;Vergleichen mit:</translation>
    </message>
    <message>
        <source>S&amp;core:</source>
        <translation>Me&amp;trik:</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>Se&amp;gmente:</translation>
    </message>
    <message>
        <source>Choose a second model above, to see both on the same audio.</source>
        <translation>Wählen Sie oben ein zweites Modell, um beide auf demselben Audio zu sehen.</translation>
    </message>
</context>
<context>
    <name>earmark::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>Show 30 seconds</source>
        <translation>30 Sekunden zeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Auf Au&amp;swahl zoomen</translation>
    </message>
    <message>
        <source>Zoom to the selection, and to its band if it has one</source>
        <translation>Auf die Auswahl zoomen und auf ihr Band, falls sie eines hat</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>Die ganze Aufnahme zeigen</translation>
    </message>
    <message>
        <source>Zoom In on F&amp;requency</source>
        <translation>Fre&amp;quenzachse vergrößern</translation>
    </message>
    <message>
        <source>Show a narrower band</source>
        <translation>Ein schmaleres Band zeigen</translation>
    </message>
    <message>
        <source>Zoom Out on Fre&amp;quency</source>
        <translation>Frequen&amp;zachse verkleinern</translation>
    </message>
    <message>
        <source>Show a wider band</source>
        <translation>Ein breiteres Band zeigen</translation>
    </message>
    <message>
        <source>&amp;Higher Frequencies</source>
        <translation>&amp;Höhere Frequenzen</translation>
    </message>
    <message>
        <source>Move the view to higher frequencies</source>
        <translation>Die Ansicht zu höheren Frequenzen verschieben</translation>
    </message>
    <message>
        <source>&amp;Lower Frequencies</source>
        <translation>&amp;Tiefere Frequenzen</translation>
    </message>
    <message>
        <source>Move the view to lower frequencies</source>
        <translation>Die Ansicht zu tieferen Frequenzen verschieben</translation>
    </message>
    <message>
        <source>&amp;All Frequencies</source>
        <translation>&amp;Alle Frequenzen</translation>
    </message>
    <message>
        <source>Show all frequencies</source>
        <translation>Alle Frequenzen zeigen</translation>
    </message>
</context>
<context>
    <name>earmark::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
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
        <translation>Ein wenig annotieren, ein Modell trainieren, seine Vorschläge korrigieren und erneut trainieren.</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>Go round the whole loop in a few minutes, on synthetic sounds.</source>
        <translation>Den ganzen Zyklus in wenigen Minuten mit synthetischen Geräuschen durchlaufen.</translation>
    </message>
    <message>
        <source>Open &amp;Recordings…</source>
        <translation>&amp;Aufnahmen öffnen…</translation>
    </message>
    <message>
        <source>Start labelling your own audio. Every edit is saved at once.</source>
        <translation>Eigenes Audio annotieren. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Go on where you or someone else left off.</source>
        <translation>Dort weitermachen, wo Sie oder andere aufgehört haben.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Choose where the project is kept, then add files or folders.</source>
        <translation>Den Speicherort des Projekts wählen, dann Dateien oder Ordner hinzufügen.</translation>
    </message>
    <message>
        <source>Recent projects (double-click to open)</source>
        <translation>Zuletzt verwendete Projekte (zum Öffnen doppelklicken)</translation>
    </message>
</context>
</TS>
