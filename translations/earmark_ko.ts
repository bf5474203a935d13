<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>an argument is missing; usage: %1</source>
        <translation>인수가 부족합니다. 사용법: %1</translation>
    </message>
    <message>
        <source>the argument “%1” is one too many; usage: %2</source>
        <translation>“%1” 인수는 불필요합니다. 사용법: %2</translation>
    </message>
    <message>
        <source>--%1 is required; usage: %2</source>
        <translation>--%1 옵션이 필요합니다. 사용법: %2</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 값은 %2~%3 사이의 정수여야 합니다(입력값: “%4”)</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation>--%1 값은 %2~%3 사이의 숫자여야 합니다(입력값: “%4”)</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 값은 %2 중 하나여야 합니다(입력값: “%3”)</translation>
    </message>
    <message>
        <source>One of %1. The default is %2.</source>
        <translation>%1 중 하나입니다. 기본값은 %2입니다.</translation>
    </message>
    <message>
        <source>The length of a segment. The default is %1.</source>
        <translation>세그먼트의 길이입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>결과를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Add recordings to a project.
Creates PROJECT (NAME.earmark) if needed. The audio is never changed or copied.</source>
        <translation>프로젝트에 녹음을 추가합니다.
필요하면 PROJECT(NAME.earmark)를 만듭니다. 오디오는 변경하거나 복사하지 않습니다.</translation>
    </message>
    <message>
        <source>train, validation or test. Without it, training assigns one.</source>
        <translation>train, validation 또는 test입니다. 생략하면 학습할 때 배정됩니다.</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.</source>
        <translation>같은 그룹(예: 조사 지점)의 녹음은 같은 세트에 속합니다.</translation>
    </message>
    <message>
        <source>FOLDER has a folder for each class. Tag each recording with its own class as present, and the others as absent.</source>
        <translation>FOLDER 안에 클래스별 폴더가 있습니다. 각 녹음에 자신의 클래스는 있음으로, 나머지는 없음으로 태그합니다.</translation>
    </message>
    <message>
        <source>Accept files that were edited in place, if their length and rate are the same.</source>
        <translation>길이와 샘플링 레이트가 같으면 직접 수정된 파일도 받아들입니다.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2에 적용한 %1</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>세트</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>신경망</translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation>가중치 체크섬</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>작성 일시</translation>
    </message>
    <message>
        <source>Earmark</source>
        <translation>Earmark</translation>
    </message>
    <message>
        <source>The folder for the report. An earlier report in it is replaced.</source>
        <translation>보고서를 저장할 폴더입니다. 폴더에 있는 이전 보고서는 대체됩니다.</translation>
    </message>
    <message>
        <source>test (the default), validation or train.</source>
        <translation>test(기본값), validation 또는 train입니다.</translation>
    </message>
    <message>
        <source>For all that is drawn at random. The default is 0.</source>
        <translation>모든 무작위 추출에 사용됩니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Another model whose loss curves are overlaid. May be repeated.</source>
        <translation>손실 곡선을 겹쳐 표시할 다른 모델입니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Write a model&apos;s figures and tables, and a report of them.
It needs no display.</source>
        <translation>모델의 그림과 표, 이를 모은 보고서를 작성합니다.
디스플레이가 없어도 됩니다.</translation>
    </message>
    <message>
        <source>The comparison was stopped. The same command goes on with it.</source>
        <translation>비교가 중지되었습니다. 같은 명령을 실행하면 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>What each child process does.</source>
        <translation>각 자식 프로세스가 수행할 작업입니다.</translation>
    </message>
    <message>
        <source>The folder for the table, the figure, and each run&apos;s result and models.</source>
        <translation>표, 그림, 각 실행의 결과와 모델을 저장할 폴더입니다.</translation>
    </message>
    <message>
        <source>A preset or a settings file, optionally followed by ,SETTING=VALUE and ,name=NAME. Repeat it for each recipe. The default is %1.</source>
        <translation>프리셋 또는 설정 파일입니다. 뒤에 ,SETTING=VALUE 및 ,name=NAME을 붙일 수 있습니다. 레시피마다 한 번씩 지정하세요. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>Runs of each recipe. The default is %1.</source>
        <translation>레시피별 실행 횟수입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>Runs to train at once. The default is 1.</source>
        <translation>동시에 학습할 실행 수입니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>test (the default) to report, or validation to choose settings.</source>
        <translation>결과 보고에는 test(기본값), 설정 선택에는 validation을 사용합니다.</translation>
    </message>
    <message>
        <source>The recipe whose validation F1 sets the target for convergence. The default is the weakest.</source>
        <translation>검증 F1을 수렴 목표의 기준으로 삼을 레시피입니다. 기본값은 성능이 가장 낮은 레시피입니다.</translation>
    </message>
    <message>
        <source>Train several recipes over several seeds, and compare them.
Settings apply to all recipes. Results that FOLDER already has are used again.</source>
        <translation>여러 레시피를 여러 시드로 학습하여 비교합니다.
설정은 모든 레시피에 적용됩니다. FOLDER에 이미 있는 결과는 재사용합니다.</translation>
    </message>
    <message>
        <source>“%1” fits %2 of its recordings, not one; they have names such as “%3”</source>
        <translation>“%1”에 맞는 녹음이 하나가 아니라 %2개입니다. 녹음 이름의 예: “%3”</translation>
    </message>
    <message>
        <source>is the file to convert, so it will not be replaced</source>
        <translation>변환할 원본 파일이므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>Not events: %1 %2.</source>
        <translation>이벤트가 아닌 항목: %2 %1개.</translation>
    </message>
    <message>
        <source>The labels name no audio, so it was called “%1”; --recording gives another name.</source>
        <translation>레이블에 오디오 이름이 없어 “%1” 이름을 붙였습니다. --recording으로 다른 이름을 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>has %1 recordings, and the %2 format needs a file for each; give a folder with -o, or pick one with --recording</source>
        <translation>녹음이 %1개 있으며 %2 형식은 녹음마다 파일이 필요합니다. -o로 폴더를 지정하거나 --recording으로 하나를 선택하세요</translation>
    </message>
    <message>
        <source>Write a label file in another format, without a project.
What the format cannot hold is noted on standard error.</source>
        <translation>프로젝트 없이 레이블 파일을 다른 형식으로 저장합니다.
해당 형식에 담을 수 없는 내용은 표준 오류로 알립니다.</translation>
    </message>
    <message>
        <source>Where to write the labels. The default is standard output.</source>
        <translation>레이블을 저장할 위치입니다. 기본값은 표준 출력입니다.</translation>
    </message>
    <message>
        <source>The name of the audio. In a table of several, the one to convert.</source>
        <translation>오디오의 이름입니다. 여러 오디오가 있는 표에서는 변환할 오디오입니다.</translation>
    </message>
    <message>
        <source>Tags found: %1. Files read: %2 of %3.</source>
        <translation>찾은 태그: %1개. 읽은 파일: %3개 중 %2개.</translation>
    </message>
    <message>
        <source>Events found: %1. Files read: %2 of %3.</source>
        <translation>찾은 이벤트: %1개. 읽은 파일: %3개 중 %2개.</translation>
    </message>
    <message>
        <source>Where to write the events.</source>
        <translation>이벤트를 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>정밀도</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>재현율</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>매크로 F1</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>오류율</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Accuracy: %1, over the %2 of %3 recordings that have exactly one tag.</source>
        <translation>정확도: %1(녹음 %3개 중 태그가 정확히 하나인 %2개 기준).</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>세그먼트 F1</translation>
    </message>
    <message>
        <source>Event F1</source>
        <translation>이벤트 F1</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>태그 F1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>PSDS1: %1. PSDS2: %2.</source>
        <translation>PSDS1: %1. PSDS2: %2.</translation>
    </message>
    <message>
        <source>%1 s segments</source>
        <translation>%1초 세그먼트</translation>
    </message>
    <message>
        <source>--always-on takes a project, not label files</source>
        <translation>--always-on에는 레이블 파일이 아닌 프로젝트가 필요합니다</translation>
    </message>
    <message>
        <source>is a folder; to score its tables as operating points, give --durations</source>
        <translation>폴더입니다. 폴더의 표를 동작점으로 평가하려면 --durations를 지정하세요</translation>
    </message>
    <message>
        <source>--durations goes with --reference and --estimate</source>
        <translation>--durations는 --reference 및 --estimate와 함께 사용합니다</translation>
    </message>
    <message>
        <source>The true labels.</source>
        <translation>정답 레이블입니다.</translation>
    </message>
    <message>
        <source>The labels to score. For PSDS, a folder with a table for each operating point.</source>
        <translation>평가할 레이블입니다. PSDS의 경우 동작점별 표가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>For PSDS: a table with the columns filename and duration, in seconds.</source>
        <translation>PSDS용: filename 열과 duration 열(초 단위)이 있는 표입니다.</translation>
    </message>
    <message>
        <source>The project&apos;s split to score. The default is test.</source>
        <translation>평가할 프로젝트의 세트입니다. 기본값은 test입니다.</translation>
    </message>
    <message>
        <source>Instead of a model, score the baseline that has every class always on.</source>
        <translation>모델 대신 모든 클래스가 항상 있다고 보는 베이스라인을 평가합니다.</translation>
    </message>
    <message>
        <source>Use the model file&apos;s thresholds, also where the project has chosen others.</source>
        <translation>프로젝트에서 다른 임계값을 선택했더라도 모델 파일의 임계값을 사용합니다.</translation>
    </message>
    <message>
        <source>Score a model on a project, or one label file against another.
Gives segment, event and tagging metrics, and for a model PSDS and the AUC of each class.</source>
        <translation>프로젝트로 모델을 평가하거나, 레이블 파일을 다른 레이블 파일과 비교하여 평가합니다.
세그먼트, 이벤트, 태깅 지표를 출력하며 모델의 경우 PSDS와 클래스별 AUC도 출력합니다.</translation>
    </message>
    <message>
        <source>Write a project&apos;s labels to a file.
A format that holds one recording per file makes PATH a folder.</source>
        <translation>프로젝트의 레이블을 파일로 저장합니다.
파일 하나에 녹음 하나만 담는 형식에서는 PATH가 폴더가 됩니다.</translation>
    </message>
    <message>
        <source>Where to write the labels.</source>
        <translation>레이블을 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>Only this class. Can be repeated.</source>
        <translation>이 클래스만 대상으로 합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only this recording. Can be repeated.</source>
        <translation>이 녹음만 대상으로 합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only train, validation or test.</source>
        <translation>train, validation, test 중 하나만 대상으로 합니다.</translation>
    </message>
    <message>
        <source>--checked-until must come after --checked-from</source>
        <translation>--checked-until은 --checked-from보다 뒤여야 합니다</translation>
    </message>
    <message>
        <source>--checked and --not-checked exclude each other</source>
        <translation>--checked와 --not-checked는 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>--map takes OLD=NEW, not “%1”</source>
        <translation>--map 값은 OLD=NEW 형식이어야 합니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>Rows read: %1</source>
        <translation>읽은 행: %1개</translation>
    </message>
    <message>
        <source>This was a dry run: nothing has changed.</source>
        <translation>모의 실행이므로 아무것도 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Import label files into a project.
The format is recognised by content. Each file is imported whole or not at all.</source>
        <translation>레이블 파일을 프로젝트로 가져옵니다.
형식은 내용으로 인식합니다. 각 파일은 전부 가져오거나 전혀 가져오지 않습니다.</translation>
    </message>
    <message>
        <source>The recording that the labels belong to.</source>
        <translation>레이블이 속한 녹음입니다.</translation>
    </message>
    <message>
        <source>Everything in these recordings is labelled. DCASE and TUT tables imply it.</source>
        <translation>이 녹음들의 모든 소리에 레이블이 있다고 봅니다. DCASE 및 TUT 표에는 자동으로 적용됩니다.</translation>
    </message>
    <message>
        <source>Like --checked, but only from this time on.</source>
        <translation>--checked와 같지만 이 시점부터만 적용합니다.</translation>
    </message>
    <message>
        <source>Like --checked, but only up to this time.</source>
        <translation>--checked와 같지만 이 시점까지만 적용합니다.</translation>
    </message>
    <message>
        <source>Mark nothing as checked, whatever the format.</source>
        <translation>형식과 관계없이 아무것도 확인됨으로 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Import the class OLD as NEW, or skip it if NEW is empty. Can be repeated.</source>
        <translation>OLD 클래스를 NEW로 가져오며, NEW가 비어 있으면 건너뜁니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Import a detector&apos;s output as labels, not as proposals for review.</source>
        <translation>검출기의 출력을 검토할 제안이 아닌 레이블로 가져옵니다.</translation>
    </message>
    <message>
        <source>Pass over the labels of recordings that are not in the project.</source>
        <translation>프로젝트에 없는 녹음의 레이블은 건너뜁니다.</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing.</source>
        <translation>가져올 내용만 알려 주고 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Prepare the review queue and the search for similar sounds.
It goes by the project&apos;s model, or by the spectrum if there is none. The window does this as needed.</source>
        <translation>검토 대기열과 비슷한 소리 검색을 준비합니다.
프로젝트의 모델을 사용하며 모델이 없으면 스펙트럼을 사용합니다. 창에서는 필요할 때 자동으로 수행됩니다.</translation>
    </message>
    <message>
        <source>Describe a project, a model or a recording.</source>
        <translation>프로젝트, 모델 또는 녹음의 정보를 표시합니다.</translation>
    </message>
    <message>
        <source>%1 min: F1 %2</source>
        <translation>%1분: F1 %2</translation>
    </message>
    <message>
        <source>Trainings on each share. The default is 2.</source>
        <translation>비율별 학습 횟수입니다. 기본값은 2입니다.</translation>
    </message>
    <message>
        <source>Tell whether more labelling still helps.
It trains briefly on growing shares of the labels, scores on validation, and does not change the project.</source>
        <translation>레이블을 더 지정하는 것이 아직 도움이 되는지 알려 줍니다.
레이블 비율을 늘려 가며 짧게 학습하고 검증 세트로 평가하며, 프로젝트는 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>--split and --recording exclude each other</source>
        <translation>--split과 --recording은 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>Only this recording. May be repeated.</source>
        <translation>이 녹음만 대상으로 합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Instead, prepare the exact scores that an analysis of this split needs.</source>
        <translation>대신 이 세트의 분석에 필요한 정밀 점수를 준비합니다.</translation>
    </message>
    <message>
        <source>Prepare the predictions that the window shows.
The window does this as needed; running it first saves the wait.</source>
        <translation>창에 표시할 예측을 준비합니다.
창에서는 필요할 때 자동으로 수행되지만 미리 실행해 두면 기다리지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Train a model on synthetic scenes, for train --init.
SOURCES has a folder for each class, or is a project, whose training events are then used.</source>
        <translation>train --init에 사용할 모델을 합성 장면으로 학습합니다.
SOURCES는 클래스별 폴더가 있는 폴더 또는 프로젝트이며, 프로젝트이면 학습 이벤트를 사용합니다.</translation>
    </message>
    <message>
        <source>--best-and-worst ranks the classes in one split, not in all</source>
        <translation>--best-and-worst는 전체가 아닌 한 세트에서 클래스 순위를 매깁니다</translation>
    </message>
    <message>
        <source>Where to write the safetensors file.</source>
        <translation>safetensors 파일을 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>train, validation (the default), test or all.</source>
        <translation>train, validation(기본값), test 또는 all입니다.</translation>
    </message>
    <message>
        <source>The same seed draws the same frames. The default is 0.</source>
        <translation>시드가 같으면 같은 프레임을 추출합니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>The outputs of every recurrent layer.</source>
        <translation>모든 순환층의 출력입니다.</translation>
    </message>
    <message>
        <source>Draw frames from the five best and five worst classes by AUC.</source>
        <translation>AUC 상위 5개 및 하위 5개 클래스에서 프레임을 추출합니다.</translation>
    </message>
    <message>
        <source>In place of frames: gradients and cell states along time, and the stem&apos;s filters.</source>
        <translation>프레임 대신 시간에 따른 기울기와 셀 상태, 스템의 필터를 저장합니다.</translation>
    </message>
    <message>
        <source>Write what goes on inside a model.
That is the forward and backward outputs of a recurrent layer, for a balanced sample of labelled frames.</source>
        <translation>모델 내부에서 일어나는 일을 저장합니다.
레이블이 있는 프레임을 고르게 추출하여 순환층의 순방향 및 역방향 출력을 기록합니다.</translation>
    </message>
    <message>
        <source>only a model can doubt labels, so --doubts needs one</source>
        <translation>레이블을 의심하는 것은 모델이므로 --doubts에는 모델이 필요합니다</translation>
    </message>
    <message>
        <source>No unchecked audio is left outside the validation and test splits.</source>
        <translation>검증 및 테스트 세트 밖에 미확인 오디오가 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>How many to list. The default is 20.</source>
        <translation>나열할 개수입니다. 기본값은 20입니다.</translation>
    </message>
    <message>
        <source>Instead, list the labels with which the model strongly disagrees.</source>
        <translation>대신 모델의 판단과 크게 어긋나는 레이블을 나열합니다.</translation>
    </message>
    <message>
        <source>List the unchecked passages that will teach a model most.
Without a model they are the ones with the most varied sounds.</source>
        <translation>모델 학습에 가장 도움이 될 미확인 구간을 나열합니다.
모델이 없으면 소리가 가장 다양한 구간을 나열합니다.</translation>
    </message>
    <message>
        <source>START and END must be rising seconds within its %1 s, not “%2” and “%3”</source>
        <translation>START와 END는 녹음 길이 %1초 이내의 초 단위 값이며 END가 더 커야 합니다(입력값: “%2”, “%3”)</translation>
    </message>
    <message>
        <source>--band takes LOW:HIGH in hertz, not “%1”</source>
        <translation>--band 값은 헤르츠 단위의 LOW:HIGH 형식이어야 합니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>A model hears all frequencies, so --band counts only with --no-model.</source>
        <translation>모델은 모든 주파수를 들으므로 --band는 --no-model과 함께 쓸 때만 적용됩니다.</translation>
    </message>
    <message>
        <source>How many matches to list. The default is 20.</source>
        <translation>나열할 일치 항목 수입니다. 기본값은 20입니다.</translation>
    </message>
    <message>
        <source>Compare only these frequencies, in hertz.</source>
        <translation>이 주파수(헤르츠)만 비교합니다.</translation>
    </message>
    <message>
        <source>The class that the matches get in the table. The default is similar.</source>
        <translation>표에서 일치 항목에 지정할 클래스입니다. 기본값은 similar입니다.</translation>
    </message>
    <message>
        <source>Find the sounds that are most like an example.
START and END are in seconds. A match&apos;s score is its similarity, which is at most 1.</source>
        <translation>예시와 가장 비슷한 소리를 찾습니다.
START와 END는 초 단위입니다. 일치 항목의 점수는 유사도이며 최대 1입니다.</translation>
    </message>
    <message>
        <source>--budgets takes percentages above 0 and up to 100, with commas between, not “%1”</source>
        <translation>--budgets 값은 쉼표로 구분한 0 초과 100 이하의 백분율이어야 합니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>Simulated review</source>
        <translation>검토 시뮬레이션</translation>
    </message>
    <message>
        <source>The simulation was stopped. The same command goes on with it.</source>
        <translation>시뮬레이션이 중지되었습니다. 같은 명령을 실행하면 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>The folder for the table, the plot, and each round&apos;s result and model.</source>
        <translation>표, 그래프, 각 라운드의 결과와 모델을 저장할 폴더입니다.</translation>
    </message>
    <message>
        <source>Percentages of the labelled training time. The default is 5,10,20,40.</source>
        <translation>레이블이 있는 학습 시간에 대한 백분율입니다. 기본값은 5,10,20,40입니다.</translation>
    </message>
    <message>
        <source>How often to run the loop. The default is %1.</source>
        <translation>과정을 반복할 횟수입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>queue, random or both (the default).</source>
        <translation>queue, random 또는 both(기본값)입니다.</translation>
    </message>
    <message>
        <source>Start from these settings, as train does.</source>
        <translation>train과 마찬가지로 이 설정에서 시작합니다.</translation>
    </message>
    <message>
        <source>Run the review loop with existing labels as the answers.
It plots F1 against minutes reviewed, and does not change the project. Rounds that FOLDER already has are used again.</source>
        <translation>기존 레이블을 정답으로 삼아 검토 과정을 실행합니다.
검토 시간(분)에 따른 F1을 그리며 프로젝트는 변경하지 않습니다. FOLDER에 이미 있는 라운드는 재사용합니다.</translation>
    </message>
    <message>
        <source>--snr takes %1, not “%2”</source>
        <translation>--snr에 필요한 값: %1(입력값: “%2”)</translation>
    </message>
    <message>
        <source>Scenes: %1. Classes: %2. Labels: %3</source>
        <translation>장면: %1개. 클래스: %2개. 레이블: %3</translation>
    </message>
    <message>
        <source>Mix sounds into scenes with exact labels.
SOURCES is a folder with a folder for each class, or a project, of which the training events are used.</source>
        <translation>소리를 섞어 정확한 레이블이 있는 장면을 만듭니다.
SOURCES는 클래스별 폴더가 있는 폴더 또는 프로젝트이며, 프로젝트이면 학습 이벤트를 사용합니다.</translation>
    </message>
    <message>
        <source>Where to write the scenes and their labels.</source>
        <translation>장면과 레이블을 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>How many scenes. The default is %1.</source>
        <translation>장면 수입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>The length of each. The default is %1.</source>
        <translation>각 장면의 길이입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>A folder or file of sound to put under the scenes.</source>
        <translation>장면의 배경에 깔 소리의 폴더 또는 파일입니다.</translation>
    </message>
    <message>
        <source>Each event&apos;s dB over the background, by default %1:%2. Without any background, it adds noise.</source>
        <translation>배경음 대비 각 이벤트의 레벨(dB)이며 기본값은 %1:%2입니다. 배경음이 없으면 잡음을 추가합니다.</translation>
    </message>
    <message>
        <source>The default is 44100.</source>
        <translation>기본값은 44100입니다.</translation>
    </message>
    <message>
        <source>The same seed gives the same scenes. The default is 0.</source>
        <translation>시드가 같으면 같은 장면이 만들어집니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Events, their seconds, seconds known to be free of them, and tagged recordings:</source>
        <translation>이벤트 수, 이벤트 시간(초), 이벤트가 없다고 확인된 시간(초), 태그된 녹음 수:</translation>
    </message>
    <message>
        <source> (not learned)</source>
        <translation> (학습 안 함)</translation>
    </message>
    <message>
        <source>Stage: %1, at most %2 steps.</source>
        <translation>단계: %1, 최대 %2스텝.</translation>
    </message>
    <message>
        <source>On %1 the run takes up to about %2 min.</source>
        <translation>%1에서 이 실행은 최대 약 %2분이 걸립니다.</translation>
    </message>
    <message>
        <source>--preset and --settings cannot be given together</source>
        <translation>--preset과 --settings는 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>--dry-run and --resume cannot be given together</source>
        <translation>--dry-run과 --resume은 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>--sources, --backgrounds and --snr describe scenes, so they need --pretrain</source>
        <translation>--sources, --backgrounds, --snr은 장면에 관한 옵션이므로 --pretrain이 필요합니다</translation>
    </message>
    <message>
        <source>Start from these settings: %1.</source>
        <translation>다음 설정에서 시작합니다: %1.</translation>
    </message>
    <message>
        <source>Also save the best model of each earlier stage, as NAME.stageN.safetensors.</source>
        <translation>앞선 각 단계의 최적 모델도 NAME.stageN.safetensors로 저장합니다.</translation>
    </message>
    <message>
        <source>Show the labelled time, the problems and the time needed, and change nothing.</source>
        <translation>레이블이 있는 시간, 문제점, 소요 시간을 표시하고 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Train a model on a project&apos;s labels.
It becomes the model whose predictions the window shows. Ctrl+C keeps the best model so far.</source>
        <translation>프로젝트의 레이블로 모델을 학습합니다.
창에는 이 모델의 예측이 표시됩니다. Ctrl+C를 누르면 그때까지의 최적 모델을 보존합니다.</translation>
    </message>
    <message>
        <source>The active model is %1 again.</source>
        <translation>활성 모델은 다시 %1입니다.</translation>
    </message>
    <message>
        <source>New to the model: %1.</source>
        <translation>모델에 새로 추가됨: %1.</translation>
    </message>
    <message>
        <source>Learned the labels of %1 s. The active model is now %2.</source>
        <translation>%1초 분량의 레이블을 학습했습니다. 이제 활성 모델은 %2입니다.</translation>
    </message>
    <message>
        <source>Teach the active model the latest corrections, in seconds.
The result is a new file, which becomes the active model.</source>
        <translation>최근 수정 사항을 몇 초 만에 활성 모델에 학습시킵니다.
결과는 새 파일로 저장되어 활성 모델이 됩니다.</translation>
    </message>
    <message>
        <source>Learn this recording&apos;s corrections first, and prepare its predictions.</source>
        <translation>이 녹음의 수정 사항을 먼저 학습하고 예측을 준비합니다.</translation>
    </message>
    <message>
        <source>Instead, go back to the model before the last update.</source>
        <translation>대신 마지막 업데이트 이전의 모델로 되돌립니다.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>참고: %1</translation>
    </message>
    <message>
        <source>stage %1 of %2: %3</source>
        <translation>%1/%2단계: %3</translation>
    </message>
    <message>
        <source>step %1: validation loss %2, F1 %3</source>
        <translation>스텝 %1: 검증 손실 %2, F1 %3</translation>
    </message>
    <message>
        <source>Draws each NAME.json that Earmark wrote as NAME.png and NAME.pdf.</source>
        <translation>Earmark가 저장한 각 NAME.json을 NAME.png와 NAME.pdf로 그립니다.</translation>
    </message>
    <message>
        <source>A figure&apos;s JSON file.</source>
        <translation>그림의 JSON 파일입니다.</translation>
    </message>
    <message>
        <source>Go by the spectrum, even if the project has a model.</source>
        <translation>프로젝트에 모델이 있어도 스펙트럼을 사용합니다.</translation>
    </message>
    <message>
        <source>cannot be given together with --no-model</source>
        <translation>--no-model과 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>a recording was removed meanwhile; try again</source>
        <translation>그사이 녹음이 제거되었습니다. 다시 시도하세요</translation>
    </message>
    <message>
        <source>Earmark finds overlapping sound events in recordings.

Usage: earmark [PROJECT | AUDIO...]    open the window
       earmark COMMAND ...

Commands:</source>
        <translation>Earmark는 녹음에서 서로 겹치는 소리 이벤트를 찾습니다.

사용법: earmark [PROJECT | AUDIO...]    창 열기
        earmark COMMAND ...

명령:</translation>
    </message>
    <message>
        <source>
earmark COMMAND --help describes a command.</source>
        <translation>
earmark COMMAND --help로 명령의 설명을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>auto, json (a line for each report) or none.</source>
        <translation>auto, json(보고마다 한 줄) 또는 none입니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>%1 See earmark %2 --help. A file name that starts with - needs -- before it.</source>
        <translation>%1 earmark %2 --help를 참조하세요. -로 시작하는 파일 이름 앞에는 --가 필요합니다.</translation>
    </message>
    <message>
        <source>Usage: earmark %1 %2

%3</source>
        <translation>사용법: earmark %1 %2

%3</translation>
    </message>
    <message>
        <source>no such file or command; see earmark --help</source>
        <translation>해당 파일이나 명령이 없습니다. earmark --help를 참조하세요</translation>
    </message>
    <message>
        <source>there is no display for the window; earmark --help lists the commands</source>
        <translation>창을 표시할 디스플레이가 없습니다. earmark --help로 명령 목록을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>The recurrent layer: its number from 1, or last (the default).</source>
        <translation>순환층입니다. 1부터 시작하는 번호 또는 last(기본값)를 지정합니다.</translation>
    </message>
    <message>
        <source>Draw frames only from this class. May be repeated.</source>
        <translation>이 클래스에서만 프레임을 추출합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Also draw frames that are checked and have no event.</source>
        <translation>확인되었고 이벤트가 없는 프레임도 추출합니다.</translation>
    </message>
    <message>
        <source>For a frame with several classes: skip (the default), or count it for the rarest.</source>
        <translation>클래스가 여러 개인 프레임의 처리: skip(건너뜀, 기본값) 또는 rarest(가장 드문 클래스로 셈).</translation>
    </message>
    <message>
        <source>How many frames to draw, up to %1. The default is %2.</source>
        <translation>추출할 프레임 수이며 최대 %1개입니다. 기본값은 %2입니다.</translation>
    </message>
    <message>
        <source>has no class “%1”</source>
        <translation>“%1” 클래스가 없습니다</translation>
    </message>
    <message>
        <source>For the 2-D t-SNE: forward, backward or joined (the default).</source>
        <translation>2차원 t-SNE용: forward, backward 또는 joined(기본값)입니다.</translation>
    </message>
    <message>
        <source>Of the t-SNE. The default is %1.</source>
        <translation>t-SNE의 퍼플렉서티입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>to compare annotators, give --author twice, or --other-labels and at most one --author</source>
        <translation>작업자를 비교하려면 --author를 두 번 지정하거나, --other-labels와 함께 --author를 최대 한 번 지정하세요</translation>
    </message>
    <message>
        <source>For confidence intervals; 0 for none. The default is %1.</source>
        <translation>신뢰 구간 계산에 사용하며 0이면 계산하지 않습니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>A second model to score beside the first.</source>
        <translation>첫 번째 모델과 나란히 평가할 두 번째 모델입니다.</translation>
    </message>
    <message>
        <source>Give two, to score the second author&apos;s events against the first&apos;s.</source>
        <translation>두 명을 지정하면 첫 번째 작성자를 기준으로 두 번째 작성자의 이벤트를 평가합니다.</translation>
    </message>
    <message>
        <source>Another project or label file to score against this project&apos;s labels.</source>
        <translation>이 프로젝트의 레이블을 기준으로 평가할 다른 프로젝트 또는 레이블 파일입니다.</translation>
    </message>
    <message>
        <source>An annotator without checked time has looked at all of each recording that they labelled.</source>
        <translation>확인된 시간이 없는 작업자는 레이블을 지정한 각 녹음의 전체를 살펴본 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>has other settings than those given; --resume can change only --device and --full-precision</source>
        <translation>지정한 것과 설정이 다릅니다. --resume으로는 --device와 --full-precision만 바꿀 수 있습니다</translation>
    </message>
    <message>
        <source>The model file to write (NAME.safetensors).</source>
        <translation>저장할 모델 파일입니다(NAME.safetensors).</translation>
    </message>
    <message>
        <source>Start from a settings file, such as the one that each run leaves.</source>
        <translation>각 실행이 남기는 것과 같은 설정 파일에서 시작합니다.</translation>
    </message>
    <message>
        <source>Go on with the run to this model, which was stopped or has crashed.</source>
        <translation>중지되었거나 비정상 종료된 이 모델의 실행을 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>The run was stopped, and can be resumed.</source>
        <translation>실행이 중지되었으며 재개할 수 있습니다.</translation>
    </message>
    <message>
        <source>The run was stopped before its first step.</source>
        <translation>실행이 첫 스텝 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>Saved the model of step %1 as %2.</source>
        <translation>스텝 %1의 모델을 %2에 저장했습니다.</translation>
    </message>
    <message>
        <source>Its validation F1 over 50 ms segments is %1.</source>
        <translation>50ms 세그먼트 기준 검증 F1은 %1입니다.</translation>
    </message>
    <message>
        <source>Its validation F1 for tags is %1.</source>
        <translation>태그 기준 검증 F1은 %1입니다.</translation>
    </message>
    <message>
        <source>no audio files were found there</source>
        <translation>오디오 파일을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, outside the limits of %2 to %3 Hz</source>
        <translation>샘플링 레이트가 %1Hz로, 허용 범위 %2~%3Hz를 벗어납니다</translation>
    </message>
    <message>
        <source>has %1 channels, outside the limits of 1 to %2</source>
        <translation>채널이 %1개로, 허용 범위 1~%2개를 벗어납니다</translation>
    </message>
    <message>
        <source>is too damaged to give any audio</source>
        <translation>손상이 심해 오디오를 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>헤더만 있고 오디오가 없습니다</translation>
    </message>
    <message>
        <source>has damaged or missing parts</source>
        <translation>손상되거나 누락된 부분이 있습니다</translation>
    </message>
    <message>
        <source>is cut off or damaged: it holds %1 s of the %2 s that its header announces</source>
        <translation>잘렸거나 손상되었습니다. 헤더에 명시된 %2초 중 %1초만 있습니다</translation>
    </message>
    <message>
        <source>is a pipe or a device, not a file</source>
        <translation>파일이 아니라 파이프 또는 장치입니다</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>비어 있습니다</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>is not audio, or not in a format that Earmark reads</source>
        <translation>오디오가 아니거나 Earmark가 읽을 수 없는 형식입니다</translation>
    </message>
    <message>
        <source>has a damaged or incomplete header</source>
        <translation>헤더가 손상되었거나 불완전합니다</translation>
    </message>
    <message>
        <source>has no audio track</source>
        <translation>오디오 트랙이 없습니다</translation>
    </message>
    <message>
        <source>is cut off: it holds %1% of the audio that its header announces</source>
        <translation>잘렸습니다. 헤더에 명시된 오디오의 %1%만 있습니다</translation>
    </message>
    <message>
        <source>has an unfinished header, so its audio is read to the end of the file</source>
        <translation>헤더가 완성되지 않아 파일 끝까지 오디오로 읽습니다</translation>
    </message>
    <message>
        <source>has audio in an encoding that Earmark does not read</source>
        <translation>오디오가 Earmark에서 읽을 수 없는 인코딩입니다</translation>
    </message>
    <message>
        <source>became shorter while it was open</source>
        <translation>열려 있는 동안 길이가 짧아졌습니다</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz</source>
        <translation>%1Hz에서 %2Hz로 리샘플링할 수 없습니다</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>%1번 채널이 없습니다</translation>
    </message>
    <message>
        <source>its decoded audio cannot be kept in %1 (%2)</source>
        <translation>디코딩한 오디오를 %1에 보관할 수 없습니다(%2)</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>잘렸습니다</translation>
    </message>
    <message>
        <source>would be larger than the 4 GiB that a WAV file can hold</source>
        <translation>WAV 파일의 최대 크기인 4GiB를 넘게 됩니다</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>쓸 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>해당 파일이 없습니다</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>제한 크기인 %1MiB보다 큽니다</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 남음</translation>
    </message>
    <message>
        <source>Point %1 has the value %2, so distances to it cannot be measured</source>
        <translation>%1번 점의 값이 %2이므로 거리를 잴 수 없습니다</translation>
    </message>
    <message>
        <source>A t-SNE has 1 or 2 dimensions, not %1</source>
        <translation>t-SNE는 1차원 또는 2차원이어야 합니다(입력값: %1)</translation>
    </message>
    <message>
        <source>The perplexity must be at least 1, not %1</source>
        <translation>퍼플렉서티는 1 이상이어야 합니다(입력값: %1)</translation>
    </message>
    <message>
        <source>A t-SNE needs at least %1 points, not %2</source>
        <translation>t-SNE에는 점이 %1개 이상 필요하지만 %2개뿐입니다</translation>
    </message>
    <message>
        <source>follows the label, where only a score from 0 to 1 can be</source>
        <translation>레이블 뒤에는 0~1 사이의 점수만 올 수 있습니다</translation>
    </message>
    <message>
        <source>is not a band: a low and then a high frequency</source>
        <translation>대역이 아닙니다. 하한 주파수, 상한 주파수 순이어야 합니다</translation>
    </message>
    <message>
        <source>is a band that does not follow a label</source>
        <translation>앞에 레이블이 없는 대역입니다</translation>
    </message>
    <message>
        <source>lacks a column headed %1, or the like</source>
        <translation>제목이 %1 또는 그와 비슷한 열이 없습니다</translation>
    </message>
    <message>
        <source>is not in seconds; convert the times to seconds</source>
        <translation>초 단위가 아닙니다. 시간을 초 단위로 변환하세요</translation>
    </message>
    <message>
        <source>The labels name no recording, so the filename column is empty.</source>
        <translation>레이블에 녹음 이름이 없어 filename 열이 비어 있습니다.</translation>
    </message>
    <message>
        <source>lacks a file name</source>
        <translation>파일 이름이 없습니다</translation>
    </message>
    <message>
        <source>Events without a class were left out.</source>
        <translation>클래스가 없는 이벤트는 제외했습니다.</translation>
    </message>
    <message>
        <source>Events became tags of their recordings, because the dcase-weak format has no times.</source>
        <translation>dcase-weak 형식에는 시간이 없어 이벤트를 해당 녹음의 태그로 바꾸었습니다.</translation>
    </message>
    <message>
        <source>Commas in class names became semicolons, because commas separate the tags.</source>
        <translation>쉼표는 태그 구분자이므로 클래스 이름의 쉼표를 세미콜론으로 바꾸었습니다.</translation>
    </message>
    <message>
        <source>the dcase-weak format needs the name of the recording</source>
        <translation>dcase-weak 형식에는 녹음 이름이 필요합니다</translation>
    </message>
    <message>
        <source>is not the time unit milliseconds</source>
        <translation>시간 단위가 milliseconds가 아닙니다</translation>
    </message>
    <message>
        <source>annotations that are not aligned in time</source>
        <translation>시간에 정렬되지 않은 주석</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>is not a time slot of this file</source>
        <translation>이 파일의 타임 슬롯이 아닙니다</translation>
    </message>
    <message>
        <source>reference annotations, kept as notes of their events</source>
        <translation>이벤트의 메모로 보존한 참조 주석</translation>
    </message>
    <message>
        <source>reference annotations that lead to no event</source>
        <translation>연결된 이벤트가 없는 참조 주석</translation>
    </message>
    <message>
        <source>Times were rounded to whole milliseconds.</source>
        <translation>시간을 밀리초 단위로 반올림했습니다.</translation>
    </message>
    <message>
        <source>Points became events of 1 ms, because the elan format has none.</source>
        <translation>elan 형식에는 점이 없어 점을 1ms 이벤트로 바꾸었습니다.</translation>
    </message>
    <message>
        <source>backgrounds of a Scaper soundscape</source>
        <translation>Scaper 사운드스케이프의 배경음</translation>
    </message>
    <message>
        <source>observations whose value is a measurement, not a class</source>
        <translation>값이 클래스가 아닌 측정값인 관측</translation>
    </message>
    <message>
        <source>&quot;annotations&quot; is missing or not a list</source>
        <translation>&quot;annotations&quot;가 없거나 목록이 아닙니다</translation>
    </message>
    <message>
        <source>annotation %1</source>
        <translation>주석 %1</translation>
    </message>
    <message>
        <source>&quot;data&quot; is missing or not a list</source>
        <translation>&quot;data&quot;가 없거나 목록이 아닙니다</translation>
    </message>
    <message>
        <source>observations of a dense curve</source>
        <translation>조밀한 곡선의 관측</translation>
    </message>
    <message>
        <source>%1, observation %2</source>
        <translation>%1, 관측 %2</translation>
    </message>
    <message>
        <source>results that are not about the audio</source>
        <translation>오디오와 관련 없는 결과</translation>
    </message>
    <message>
        <source>further results of a region; their text is its note</source>
        <translation>텍스트를 메모로 보존한 영역의 추가 결과</translation>
    </message>
    <message>
        <source>&quot;result&quot; is missing or not a list</source>
        <translation>&quot;result&quot;가 없거나 목록이 아닙니다</translation>
    </message>
    <message>
        <source>results that are neither a region nor a choice</source>
        <translation>영역도 선택 항목도 아닌 결과</translation>
    </message>
    <message>
        <source>%1, region %2</source>
        <translation>%1, 영역 %2</translation>
    </message>
    <message>
        <source>results in drafts</source>
        <translation>초안에 있는 결과</translation>
    </message>
    <message>
        <source>results in predictions</source>
        <translation>예측에 있는 결과</translation>
    </message>
    <message>
        <source>results in skipped annotations</source>
        <translation>건너뛴 주석에 있는 결과</translation>
    </message>
    <message>
        <source>this task or one before it names no audio in its &quot;data&quot;</source>
        <translation>이 작업 또는 앞선 작업의 &quot;data&quot;에 오디오 이름이 없습니다</translation>
    </message>
    <message>
        <source>tasks that have not been done</source>
        <translation>완료되지 않은 작업</translation>
    </message>
    <message>
        <source>this is Label Studio&apos;s JSON-MIN; export it as JSON</source>
        <translation>Label Studio의 JSON-MIN 형식입니다. JSON으로 내보내세요</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>작업 %1</translation>
    </message>
    <message>
        <source>The labels name no recording, so the task has no audio.</source>
        <translation>레이블에 녹음 이름이 없어 작업에 오디오가 없습니다.</translation>
    </message>
    <message>
        <source>rows in which BirdNET says that it found nothing</source>
        <translation>BirdNET이 아무것도 찾지 못했다고 표시한 행</translation>
    </message>
    <message>
        <source>or a row above it lacks a file name, where others have one</source>
        <translation>다른 행과 달리 이 행 또는 위쪽 행에 파일 이름이 없습니다</translation>
    </message>
    <message>
        <source>is a further file, whose times need the column File Offset (s); add that measurement in Raven</source>
        <translation>이어지는 파일이므로 시간을 알려면 File Offset (s) 열이 필요합니다. Raven에서 이 측정 항목을 추가하세요</translation>
    </message>
    <message>
        <source>repeats of a selection in another view</source>
        <translation>다른 뷰에서 중복된 선택 영역</translation>
    </message>
    <message>
        <source>Events without a band became boxes from 0 Hz to half the sample rate.</source>
        <translation>대역이 없는 이벤트를 0Hz부터 샘플링 레이트의 절반까지의 상자로 바꾸었습니다.</translation>
    </message>
    <message>
        <source>Recordings without events have no row, but Begin Time counts their length.</source>
        <translation>이벤트가 없는 녹음은 행이 없지만 그 길이는 Begin Time에 반영됩니다.</translation>
    </message>
    <message>
        <source>Events of all channels were put on channel 1.</source>
        <translation>모든 채널에 걸친 이벤트를 1번 채널에 배치했습니다.</translation>
    </message>
    <message>
        <source>rows of a dense layer, which has no events</source>
        <translation>이벤트가 없는 조밀한 레이어의 행</translation>
    </message>
    <message>
        <source>is not a sample rate</source>
        <translation>샘플링 레이트가 아닙니다</translation>
    </message>
    <message>
        <source>this point belongs to no model, so its sample rate is unknown</source>
        <translation>이 점은 어느 모델에도 속하지 않아 샘플링 레이트를 알 수 없습니다</translation>
    </message>
    <message>
        <source>Times were rounded to whole samples.</source>
        <translation>시간을 샘플 단위로 반올림했습니다.</translation>
    </message>
    <message>
        <source>is not the text in quotes that belongs here</source>
        <translation>이 자리에는 따옴표로 묶인 텍스트가 와야 합니다</translation>
    </message>
    <message>
        <source>has a quote that does not close</source>
        <translation>닫히지 않은 따옴표가 있습니다</translation>
    </message>
    <message>
        <source>is not the number that belongs here</source>
        <translation>이 자리에 와야 할 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>the file ends before all that its sizes announce; was it cut off?</source>
        <translation>명시된 크기보다 파일이 일찍 끝납니다. 파일이 잘리지 않았는지 확인하세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither IntervalTier nor TextTier</source>
        <translation>&quot;%1&quot;: IntervalTier도 TextTier도 아닙니다</translation>
    </message>
    <message>
        <source>blank intervals, which are the gaps between events</source>
        <translation>이벤트 사이의 간격인 빈 구간</translation>
    </message>
    <message>
        <source>this Praat file holds a %1, not a TextGrid</source>
        <translation>이 Praat 파일의 내용은 TextGrid가 아니라 %1입니다</translation>
    </message>
    <message>
        <source>follows the last tier; a size above it is too small</source>
        <translation>마지막 티어 뒤에 있습니다. 위에 명시된 크기가 너무 작습니다</translation>
    </message>
    <message>
        <source>Events without a class got the text &quot;%1&quot;, because a blank interval is a gap.</source>
        <translation>빈 구간은 간격을 뜻하므로 클래스가 없는 이벤트에 &quot;%1&quot; 텍스트를 넣었습니다.</translation>
    </message>
    <message>
        <source>The file names have no extension, so the table will not be recognised as tut when it is read; dcase has no such limit.</source>
        <translation>파일 이름에 확장자가 없어 이 표를 읽을 때 tut 형식으로 인식되지 않습니다. dcase에는 이런 제한이 없습니다.</translation>
    </message>
    <message>
        <source>there is no label format &quot;%1&quot;; the formats are %2</source>
        <translation>&quot;%1&quot; 레이블 형식은 없습니다. 사용 가능한 형식: %2</translation>
    </message>
    <message>
        <source>line %1 holds a NUL or bytes that are not UTF-8; a label file is UTF-8 text, in one of the formats %2</source>
        <translation>%1행에 NUL 또는 UTF-8이 아닌 바이트가 있습니다. 레이블 파일은 %2 형식 중 하나인 UTF-8 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>does not begin a label file in a format that can be read (%1)</source>
        <translation>읽을 수 있는 형식(%1)의 레이블 파일 시작 부분이 아닙니다</translation>
    </message>
    <message>
        <source>Recordings with only tags were left out, as they would look empty: %1.</source>
        <translation>태그만 있는 녹음은 비어 보이므로 제외했습니다: %1.</translation>
    </message>
    <message>
        <source>Files replaced: %1. Their old content is kept, as in %2.</source>
        <translation>대체한 파일: %1개. 이전 내용은 %2 등에 보관했습니다.</translation>
    </message>
    <message>
        <source>a file in the %1 format holds only one recording</source>
        <translation>%1 형식의 파일에는 녹음을 하나만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>Frequency bands were left out, because the %1 format has none.</source>
        <translation>%1 형식에는 주파수 대역이 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Notes were left out, because the %1 format has none.</source>
        <translation>%1 형식에는 메모가 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Channels were left out, because the %1 format has none.</source>
        <translation>%1 형식에는 채널이 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Scores were left out, because the %1 format has none.</source>
        <translation>%1 형식에는 점수가 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Tags of whole recordings were left out, because the %1 format has none.</source>
        <translation>%1 형식에는 녹음 전체의 태그가 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>The length of the audio is unknown, so it was assumed to end with its last event.</source>
        <translation>오디오 길이를 알 수 없어 마지막 이벤트에서 끝난다고 가정했습니다.</translation>
    </message>
    <message>
        <source>The sample rate is unknown, so %1 Hz was assumed.</source>
        <translation>샘플링 레이트를 알 수 없어 %1Hz로 가정했습니다.</translation>
    </message>
    <message>
        <source>is a file, but this format needs a folder, for a file per recording</source>
        <translation>파일입니다. 이 형식은 녹음마다 파일을 만들므로 폴더가 필요합니다</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>폴더로 만들 수 없습니다</translation>
    </message>
    <message>
        <source>is below the low frequency, %1</source>
        <translation>하한 주파수 %1보다 낮습니다</translation>
    </message>
    <message>
        <source>a table of durations starts with the headings filename and duration</source>
        <translation>길이 표는 filename과 duration 열 제목으로 시작해야 합니다</translation>
    </message>
    <message>
        <source>cannot be a duration</source>
        <translation>길이로 쓸 수 없는 값입니다</translation>
    </message>
    <message>
        <source>has another duration further up</source>
        <translation>위쪽에 다른 길이가 지정되어 있습니다</translation>
    </message>
    <message>
        <source>rows with a class but no times</source>
        <translation>클래스는 있지만 시간이 없는 행</translation>
    </message>
    <message>
        <source>titles and repeated headers</source>
        <translation>제목과 반복된 머리글</translation>
    </message>
    <message>
        <source>has a quote that does not close at the end of its field, on the same line</source>
        <translation>같은 줄의 필드 끝에서 닫히지 않은 따옴표가 있습니다</translation>
    </message>
    <message>
        <source>has %1 fields, not %2; put quotes around a value that holds the separator</source>
        <translation>필드가 %2개가 아니라 %1개입니다. 구분자가 들어 있는 값은 따옴표로 묶으세요</translation>
    </message>
    <message>
        <source>is neither an event nor a file name with an extension; correct or remove it, or put it in quotes if it does name a file</source>
        <translation>이벤트도 아니고 확장자가 있는 파일 이름도 아닙니다. 수정하거나 삭제하고, 파일 이름이 맞으면 따옴표로 묶으세요</translation>
    </message>
    <message>
        <source>rows that only name a recording</source>
        <translation>녹음 이름만 있는 행</translation>
    </message>
    <message>
        <source>a table of several recordings needs a name for each</source>
        <translation>여러 녹음을 담은 표에는 녹음마다 이름이 필요합니다</translation>
    </message>
    <message>
        <source>heads more than one column</source>
        <translation>둘 이상의 열에 제목으로 쓰였습니다</translation>
    </message>
    <message>
        <source>line %1: the JSON is faulty (%2)</source>
        <translation>%1행: JSON이 잘못되었습니다(%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or not a number</source>
        <translation>&quot;%1&quot; 값이 없거나 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>Tabs, line breaks and other control characters in names and notes became spaces, and spaces around them were left out.</source>
        <translation>이름과 메모의 탭, 줄 바꿈 및 기타 제어 문자를 공백으로 바꾸고 앞뒤 공백을 제거했습니다.</translation>
    </message>
    <message>
        <source>Classes and notes that a spreadsheet would run as a formula got a &apos; in front. Earmark removes it when reading; other programs do not.</source>
        <translation>스프레드시트에서 수식으로 실행될 수 있는 클래스와 메모 앞에 &apos; 기호를 붙였습니다. Earmark는 읽을 때 이를 제거하지만 다른 프로그램은 제거하지 않습니다.</translation>
    </message>
    <message>
        <source>File names that a spreadsheet would run as a formula got ./ in front.</source>
        <translation>스프레드시트에서 수식으로 실행될 수 있는 파일 이름 앞에 ./ 기호를 붙였습니다.</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>숫자가 아닙니다</translation>
    </message>
    <message>
        <source>is a negative time</source>
        <translation>시간이 음수입니다</translation>
    </message>
    <message>
        <source>is past the limit of %1 seconds; is it in another unit?</source>
        <translation>한도인 %1초를 넘습니다. 단위가 다르지 않은지 확인하세요</translation>
    </message>
    <message>
        <source>%1 s %2</source>
        <translation>%1초: %2</translation>
    </message>
    <message>
        <source>the event ends at %1 s, before its start at %2 s</source>
        <translation>이벤트의 끝(%1초)이 시작(%2초)보다 앞섭니다</translation>
    </message>
    <message>
        <source>lacks a number in column %1</source>
        <translation>%1 열에 숫자가 없습니다</translation>
    </message>
    <message>
        <source>in column %1 is not a number such as 12.5</source>
        <translation>%1 열의 값이 12.5와 같은 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>ends the event before its start at %1</source>
        <translation>이벤트의 끝이 시작(%1)보다 앞섭니다</translation>
    </message>
    <message>
        <source>could be in thousands, because the file has both points and commas in its numbers; use one decimal mark and no thousands separator</source>
        <translation>파일의 숫자에 마침표와 쉼표가 모두 있어 천 단위 구분일 수 있습니다. 소수점 기호를 하나로 통일하고 천 단위 구분 기호는 쓰지 마세요</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; %3</source>
        <translation>%1행의 &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>the XML is faulty (%1)</source>
        <translation>XML이 잘못되었습니다(%1)</translation>
    </message>
    <message>
        <source>in the attribute %1 is not a number</source>
        <translation>%1 속성의 값이 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>lacks the attribute %1</source>
        <translation>%1 속성이 없습니다</translation>
    </message>
    <message>
        <source>A tier cannot hold overlap, so classes that overlap themselves got several.</source>
        <translation>한 티어에는 겹침을 담을 수 없어 이벤트가 서로 겹치는 클래스에는 티어를 여러 개 만들었습니다.</translation>
    </message>
    <message>
        <source>the segment length must be at least a microsecond, not %1 s</source>
        <translation>세그먼트 길이는 1마이크로초 이상이어야 합니다(입력값: %1초)</translation>
    </message>
    <message>
        <source>Computing PSDS</source>
        <translation>PSDS 계산 중</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; fits both &quot;%2&quot; and &quot;%3&quot;; give the folders and extensions in both tables</source>
        <translation>&quot;%1&quot; 이름이 &quot;%2&quot; 및 &quot;%3&quot; 모두에 맞습니다. 두 표에 폴더와 확장자를 명시하세요</translation>
    </message>
    <message>
        <source>the reference lists no file</source>
        <translation>기준 표에 파일이 없습니다</translation>
    </message>
    <message>
        <source>one table names no recording and the other has several, so they cannot be paired</source>
        <translation>한 표에는 녹음 이름이 없고 다른 표에는 여러 개가 있어 짝지을 수 없습니다</translation>
    </message>
    <message>
        <source>no file of the estimate (such as &quot;%1&quot;) is in the reference (such as &quot;%2&quot;)</source>
        <translation>추정 표의 파일(예: &quot;%1&quot;) 중 기준 표(예: &quot;%2&quot;)에 있는 것이 없습니다</translation>
    </message>
    <message>
        <source>Files of the reference that the estimate lacks count as nothing found: %1, such as &quot;%2&quot;.</source>
        <translation>추정 표에 없는 기준 표의 파일은 아무것도 찾지 못한 것으로 셉니다: %1개(예: &quot;%2&quot;).</translation>
    </message>
    <message>
        <source>Files of the estimate that the reference lacks are left out: %1, such as &quot;%2&quot;.</source>
        <translation>기준 표에 없는 추정 표의 파일은 제외합니다: %1개(예: &quot;%2&quot;).</translation>
    </message>
    <message>
        <source>Events without a class are left out: %1 in the reference and %2 in the estimate.</source>
        <translation>클래스가 없는 이벤트는 제외합니다: 기준 표 %1개, 추정 표 %2개.</translation>
    </message>
    <message>
        <source>The tables share no class: the reference has names such as &quot;%1&quot;, the estimate &quot;%2&quot;.</source>
        <translation>두 표에 공통 클래스가 없습니다. 기준 표에는 &quot;%1&quot;, 추정 표에는 &quot;%2&quot; 같은 이름이 있습니다.</translation>
    </message>
    <message>
        <source>Files of the reference that have only tags count only for tagging: %1.</source>
        <translation>태그만 있는 기준 표의 파일은 태깅 평가에만 반영합니다: %1개.</translation>
    </message>
    <message>
        <source>is a safetensors file, but not an Earmark model</source>
        <translation>safetensors 파일이지만 Earmark 모델이 아닙니다</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (model format %1; this version reads %2)</source>
        <translation>더 새로운 버전의 Earmark로 저장되었습니다(모델 형식 %1, 이 버전이 읽는 형식 %2)</translation>
    </message>
    <message>
        <source>the model&apos;s “%1” is missing or damaged</source>
        <translation>모델의 “%1” 항목이 없거나 손상되었습니다</translation>
    </message>
    <message>
        <source>holds a network that this version does not know: “%1”</source>
        <translation>이 버전에서 알 수 없는 신경망이 들어 있습니다: “%1”</translation>
    </message>
    <message>
        <source>the model&apos;s weights are damaged (their checksum is wrong)</source>
        <translation>모델의 가중치가 손상되었습니다(체크섬 불일치)</translation>
    </message>
    <message>
        <source>is a folder, where a model (NAME.safetensors) is expected</source>
        <translation>모델(NAME.safetensors)이 필요하지만 폴더입니다</translation>
    </message>
    <message>
        <source>is not a model file (it is not in the safetensors format)</source>
        <translation>모델 파일이 아닙니다(safetensors 형식이 아님)</translation>
    </message>
    <message>
        <source>the model file is cut off</source>
        <translation>모델 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>the model&apos;s header is damaged (%1)</source>
        <translation>모델의 헤더가 손상되었습니다(%1)</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged, or does not hold floats</source>
        <translation>“%1” 텐서가 손상되었거나 부동 소수점 값이 아닙니다</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리는 중</translation>
    </message>
    <message>
        <source>earmark-figures is missing or failed (%1)</source>
        <translation>earmark-figures가 없거나 실패했습니다(%1)</translation>
    </message>
    <message>
        <source>%1.json was not drawn as PNG and PDF, because %2. That program can draw it on another machine.</source>
        <translation>%1.json을 PNG와 PDF로 그리지 못했습니다. 원인: %2. 다른 컴퓨터에서 해당 프로그램으로 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>cannot be drawn in the temporary folder</source>
        <translation>임시 폴더에 그릴 수 없습니다</translation>
    </message>
    <message>
        <source>has a panel whose kind is not one of %1</source>
        <translation>종류가 %1에 속하지 않는 패널이 있습니다</translation>
    </message>
    <message>
        <source>has a matrix whose rows differ in length</source>
        <translation>행 길이가 서로 다른 행렬이 있습니다</translation>
    </message>
    <message>
        <source>is not a figure, which is a JSON object with a list of panels</source>
        <translation>그림(패널 목록이 있는 JSON 객체)이 아닙니다</translation>
    </message>
    <message>
        <source>“%1” cannot name the files of a section</source>
        <translation>“%1”: 섹션의 파일 이름으로 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>is not from an earlier report, and would be overwritten; move it or choose another folder</source>
        <translation>이전 보고서의 파일이 아닌데 덮어쓰게 됩니다. 파일을 옮기거나 다른 폴더를 선택하세요</translation>
    </message>
    <message>
        <source>has been changed since the earlier report wrote it, and would be lost; move it or choose another folder</source>
        <translation>이전 보고서 작성 후 변경된 내용이 사라지게 됩니다. 파일을 옮기거나 다른 폴더를 선택하세요</translation>
    </message>
    <message>
        <source>is a file, but a report needs a folder</source>
        <translation>파일입니다. 보고서에는 폴더가 필요합니다</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>쓸 수 없습니다</translation>
    </message>
    <message>
        <source>is being written by another analysis</source>
        <translation>다른 분석이 쓰고 있습니다</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. The CSV file has all.</source>
        <translation>전체 %2행 중 처음 %1행입니다. CSV 파일에는 모두 들어 있습니다.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>파일: %1</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, 하한</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, 상한</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>레이블 읽는 중</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>클래스 없음</translation>
    </message>
    <message>
        <source>%1 Perplexity %2, seed %3.</source>
        <translation>%1 퍼플렉서티 %2, 시드 %3.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Forward outputs of layer %1</source>
        <translation>%1번째 층의 순방향 출력</translation>
    </message>
    <message>
        <source>Backward outputs of layer %1</source>
        <translation>%1번째 층의 역방향 출력</translation>
    </message>
    <message>
        <source>Forward and backward outputs of layer %1</source>
        <translation>%1번째 층의 순방향 및 역방향 출력</translation>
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
        <translation>순환층의 t-SNE</translation>
    </message>
    <message>
        <source>A point is a frame. Near points are alike to the model; distances between clusters mean little. </source>
        <translation>점 하나가 프레임 하나입니다. 가까운 점은 모델이 비슷하게 보는 프레임이며, 군집 사이의 거리는 큰 의미가 없습니다. </translation>
    </message>
    <message>
        <source>Fewer than two classes have an AUC in this split, so there are no best and worst ones. A class needs frames in which it is present, and checked frames in which it is absent.</source>
        <translation>이 세트에서 AUC가 있는 클래스가 둘 미만이어서 상위와 하위를 가릴 수 없습니다. 클래스마다 해당 소리가 있는 프레임과, 없다고 확인된 프레임이 필요합니다.</translation>
    </message>
    <message>
        <source>t-SNE of each direction</source>
        <translation>방향별 t-SNE</translation>
    </message>
    <message>
        <source>Backward t-SNE</source>
        <translation>역방향 t-SNE</translation>
    </message>
    <message>
        <source>Forward t-SNE</source>
        <translation>순방향 t-SNE</translation>
    </message>
    <message>
        <source>(a) Best %1: true labels</source>
        <translation>(a) 상위 %1개: 정답 레이블</translation>
    </message>
    <message>
        <source>(b) Best %1: predictions</source>
        <translation>(b) 상위 %1개: 예측</translation>
    </message>
    <message>
        <source>(c) Worst %1: true labels</source>
        <translation>(c) 하위 %1개: 정답 레이블</translation>
    </message>
    <message>
        <source>(d) Worst %1: predictions</source>
        <translation>(d) 하위 %1개: 예측</translation>
    </message>
    <message>
        <source>Forward against backward outputs</source>
        <translation>순방향 대 역방향 출력</translation>
    </message>
    <message>
        <source>A point is a frame, placed by a 1-D t-SNE of each direction of layer %1. It is red where the model&apos;s prediction is not its label. Best by AUC: %2. Worst: %3. %4</source>
        <translation>점 하나가 프레임 하나이며, %1번째 층의 방향별 1차원 t-SNE로 배치했습니다. 모델의 예측이 레이블과 다른 점은 빨간색입니다. AUC 상위: %2. 하위: %3. %4</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>녹음</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>시간(초)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>예측</translation>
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
        <translation>이 모델에는 역방향이 없습니다. 순환층이 시간 순서대로만 읽습니다.</translation>
    </message>
    <message>
        <source>None of the chosen classes has a labelled frame in this split.</source>
        <translation>선택한 클래스 중 이 세트에 레이블된 프레임이 있는 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>All frames are of “%1”, and a single class has nothing to be told apart from.</source>
        <translation>모든 프레임이 “%1” 클래스여서 구별할 대상이 없습니다.</translation>
    </message>
    <message>
        <source>There are too few frames: it takes at least %1.</source>
        <translation>프레임이 너무 적습니다. %1개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>has no recurrent layer %1, since it has %2</source>
        <translation>순환층이 %2개이므로 %1번째 순환층은 없습니다</translation>
    </message>
    <message>
        <source>cannot be probed, because some of its audio cannot be read</source>
        <translation>일부 오디오를 읽을 수 없어 프로브를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>이벤트 없음</translation>
    </message>
    <message>
        <source>%1 frames, in equal shares as far as each class has enough.</source>
        <translation>프레임 %1개를 가능한 한 클래스별로 균등하게 추출했습니다.</translation>
    </message>
    <message>
        <source>Frames with several classes are left out.</source>
        <translation>클래스가 여러 개인 프레임은 제외합니다.</translation>
    </message>
    <message>
        <source>A frame with several classes counts for the rarest.</source>
        <translation>클래스가 여러 개인 프레임은 가장 드문 클래스로 셉니다.</translation>
    </message>
    <message>
        <source>These have no event in this split, or none with a frame to draw: %1.</source>
        <translation>이 세트에 이벤트가 없거나 추출할 프레임이 없는 클래스: %1.</translation>
    </message>
    <message>
        <source>Following gradients</source>
        <translation>기울기 추적 중</translation>
    </message>
    <message>
        <source>This split has no labelled event of the model&apos;s classes, so there is no loss to follow.</source>
        <translation>이 세트에는 모델의 클래스로 레이블된 이벤트가 없어 추적할 손실이 없습니다.</translation>
    </message>
    <message>
        <source>Means over %1 chunks around labelled frames, at %2 steps a second.</source>
        <translation>레이블된 프레임 주변 청크 %1개의 평균이며, 초당 %2스텝입니다.</translation>
    </message>
    <message>
        <source>This model has no backward direction.</source>
        <translation>이 모델에는 역방향이 없습니다.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>순방향</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>역방향</translation>
    </message>
    <message>
        <source>Gradients along time</source>
        <translation>시간에 따른 기울기</translation>
    </message>
    <message>
        <source>The length of the training loss&apos;s gradient by each step&apos;s %1. Above, for the loss of all frames. Below, for that of one frame, at step 0: how fast it falls shows how far back each direction can learn. %2</source>
        <translation>각 스텝의 %1에 대한 학습 손실 기울기의 크기입니다. 위는 모든 프레임의 손실, 아래는 스텝 0에 있는 한 프레임의 손실에 대한 것으로, 줄어드는 속도를 보면 각 방향이 얼마나 먼 곳까지 학습할 수 있는지 알 수 있습니다. %2</translation>
    </message>
    <message>
        <source>cell state</source>
        <translation>셀 상태</translation>
    </message>
    <message>
        <source>output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Layer %1, all frames</source>
        <translation>%1번째 층, 모든 프레임</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>타임 스텝</translation>
    </message>
    <message>
        <source>Gradient size</source>
        <translation>기울기 크기</translation>
    </message>
    <message>
        <source>Layer %1, one frame</source>
        <translation>%1번째 층, 한 프레임</translation>
    </message>
    <message>
        <source>Steps from the frame</source>
        <translation>프레임으로부터의 스텝 수</translation>
    </message>
    <message>
        <source>Share of step 0</source>
        <translation>스텝 0 대비 비율</translation>
    </message>
    <message>
        <source>Cell states along time</source>
        <translation>시간에 따른 셀 상태</translation>
    </message>
    <message>
        <source>This model&apos;s recurrent layers are GRUs, which have no cell state.</source>
        <translation>이 모델의 순환층은 셀 상태가 없는 GRU입니다.</translation>
    </message>
    <message>
        <source>The length of the change that each step makes to the cell state. A direction starts from zeros at its own end of the chunk. %1</source>
        <translation>각 스텝이 셀 상태에 일으키는 변화의 크기입니다. 각 방향은 청크의 자기 쪽 끝에서 0으로 시작합니다. %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>%1번째 층</translation>
    </message>
    <message>
        <source>Cell-state change</source>
        <translation>셀 상태 변화</translation>
    </message>
    <message>
        <source>Filters of the raw-waveform stem</source>
        <translation>원시 파형 스템의 필터</translation>
    </message>
    <message>
        <source>This network starts from a mel spectrogram, so it has no filters on the waveform. The networks resglu-se and glu do.</source>
        <translation>이 신경망은 멜 스펙트로그램에서 시작하므로 파형에 적용하는 필터가 없습니다. resglu-se와 glu 신경망에는 있습니다.</translation>
    </message>
    <message>
        <source>Filters, sorted by peak</source>
        <translation>필터(피크순 정렬)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>주파수(kHz)</translation>
    </message>
    <message>
        <source>Magnitude, of the filter&apos;s peak</source>
        <translation>크기(필터의 피크 대비)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Peak (Hz)</source>
        <translation>피크(Hz)</translation>
    </message>
    <message>
        <source>A column is the magnitude spectrum of one filter, scaled to its own peak. The filters start as band-passes on the mel scale, so only departures from that curve were learned.</source>
        <translation>각 열은 필터 하나의 크기 스펙트럼을 자체 피크에 맞춰 정규화한 것입니다. 필터는 멜 척도의 대역 통과 필터로 시작하므로 그 곡선에서 벗어난 부분만 학습된 것입니다.</translation>
    </message>
    <message>
        <source>is not a probe of this kind, or is damaged</source>
        <translation>이 종류의 프로브가 아니거나 손상되었습니다</translation>
    </message>
    <message>
        <source>exists and is not a probe, so it will not be replaced</source>
        <translation>이미 있으며 프로브가 아니므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>Forward alone</source>
        <translation>순방향만</translation>
    </message>
    <message>
        <source>Backward alone</source>
        <translation>역방향만</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>양방향</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>층</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>(mean)</source>
        <translation>(평균)</translation>
    </message>
    <message>
        <source>Frames given their own class (%, mean over classes)</source>
        <translation>올바르게 분류된 프레임(%, 클래스 평균)</translation>
    </message>
    <message>
        <source>%1 in layer %2</source>
        <translation>%2번째 층 %1</translation>
    </message>
    <message>
        <source>other stretches of %1 s</source>
        <translation>다른 %1초 구간</translation>
    </message>
    <message>
        <source>other recordings</source>
        <translation>다른 녹음</translation>
    </message>
    <message>
        <source>Both directions against the better one alone, in points: %1. Each frame gets the class of its nearest neighbours among the outputs of %2; the t-SNE plays no part. Chance is %3%. Whiskers are standard errors, from resampling %4 independent groups. In stacked layers only the first keeps the directions apart, since the others read both from the layer below. %5</source>
        <translation>더 나은 한 방향 대비 양방향의 차이(%p): %1. 각 프레임은 %2의 출력 중 최근접 이웃의 클래스로 분류하며 t-SNE는 관여하지 않습니다. 우연 수준은 %3%입니다. 오차 막대는 독립 그룹 %4개를 재표집하여 구한 표준 오차입니다. 여러 층을 쌓은 경우 나머지 층은 아래층의 양방향을 모두 읽으므로 첫 번째 층에서만 방향이 분리됩니다. %5</translation>
    </message>
    <message>
        <source>What each direction tells apart</source>
        <translation>방향별 구별 능력</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>이웃 찾는 중</translation>
    </message>
    <message>
        <source>Fewer than two classes occur in more than one recording. Frames are judged by those of other recordings, since their own holds near copies of them.</source>
        <translation>둘 이상의 녹음에 나타나는 클래스가 둘 미만입니다. 같은 녹음에는 거의 똑같은 프레임이 있으므로 프레임은 다른 녹음의 프레임으로 판정합니다.</translation>
    </message>
    <message>
        <source>another window or command has changed the class “%1”</source>
        <translation>다른 창이나 명령에서 “%1” 클래스를 변경했습니다</translation>
    </message>
    <message>
        <source>There is already a class named “%1”.</source>
        <translation>이름이 “%1”인 클래스가 이미 있습니다.</translation>
    </message>
    <message>
        <source>a project holds at most %1 classes</source>
        <translation>프로젝트의 클래스는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>the class “%1” is in use</source>
        <translation>“%1” 클래스는 사용 중입니다</translation>
    </message>
    <message>
        <source>is not an Earmark project</source>
        <translation>Earmark 프로젝트가 아닙니다</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>프로젝트가 손상되었습니다</translation>
    </message>
    <message>
        <source>another program keeps the project locked</source>
        <translation>다른 프로그램이 프로젝트를 잠그고 있습니다</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>the disk failed or is full (%1)</source>
        <translation>디스크에 오류가 있거나 가득 찼습니다(%1)</translation>
    </message>
    <message>
        <source>the project or its folder is read-only, or it was moved while open</source>
        <translation>프로젝트나 폴더가 읽기 전용이거나, 열려 있는 동안 이동되었습니다</translation>
    </message>
    <message>
        <source>cannot be opened; check that its folder exists and can be written</source>
        <translation>열 수 없습니다. 폴더가 있고 쓰기 가능한지 확인하세요</translation>
    </message>
    <message>
        <source>another window or command has changed this event</source>
        <translation>다른 창이나 명령에서 이 이벤트를 변경했습니다</translation>
    </message>
    <message>
        <source>is a folder, where a project (NAME.earmark) is expected</source>
        <translation>프로젝트(NAME.earmark)가 필요하지만 폴더입니다</translation>
    </message>
    <message>
        <source>another window or command has labelled %1</source>
        <translation>다른 창이나 명령에서 %1에 레이블을 지정했습니다</translation>
    </message>
    <message>
        <source>was saved by a newer Earmark (project format %1; this version reads %2)</source>
        <translation>더 새로운 버전의 Earmark로 저장되었습니다(프로젝트 형식 %1, 이 버전이 읽는 형식 %2)</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same settings, apart from seeds and the folders above their files</source>
        <translation>“%1” 및 “%2”의 설정이 시드와 파일의 상위 폴더를 제외하면 같습니다</translation>
    </message>
    <message>
        <source>two recipes are named “%1”; add ,name=NAME to one</source>
        <translation>이름이 “%1”인 레시피가 두 개입니다. 하나에 ,name=NAME을 추가하세요</translation>
    </message>
    <message>
        <source>its seed is too high to count up from</source>
        <translation>시드가 너무 커서 더 늘릴 수 없습니다</translation>
    </message>
    <message>
        <source>the reference “%1” is not the name of a compared recipe</source>
        <translation>기준으로 지정한 “%1” 레시피가 비교 대상에 없습니다</translation>
    </message>
    <message>
        <source>Results in %1 that are for other labels or splits, and are not used: %2.</source>
        <translation>%1에 있지만 레이블이나 세트가 달라 사용하지 않는 결과: %2.</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>해당 파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, 시드 %2</translation>
    </message>
    <message>
        <source>cannot be made a folder</source>
        <translation>폴더로 만들 수 없습니다</translation>
    </message>
    <message>
        <source>its labels have changed during the comparison</source>
        <translation>비교하는 동안 레이블이 변경되었습니다</translation>
    </message>
    <message>
        <source>no run has finished, so there is nothing to compare</source>
        <translation>완료된 실행이 없어 비교할 것이 없습니다</translation>
    </message>
    <message>
        <source>(a) Steps to convergence</source>
        <translation>(a) 수렴까지의 스텝 수</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝 수</translation>
    </message>
    <message>
        <source>(b) Validation loss of each run</source>
        <translation>(b) 실행별 검증 손실</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>To the lowest validation loss</source>
        <translation>최저 검증 손실까지</translation>
    </message>
    <message>
        <source>To the target F1, if all runs reach it</source>
        <translation>목표 F1까지(모든 실행이 도달한 경우)</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>%1: ended unexpectedly, perhaps for lack of memory. %2</source>
        <translation>%1: 예기치 않게 종료되었습니다. 메모리 부족 때문일 수 있습니다. %2</translation>
    </message>
    <message>
        <source>Training the runs (%1 in all)</source>
        <translation>학습 중(실행 총 %1개)</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Steps to lowest loss</source>
        <translation>최저 손실까지 스텝</translation>
    </message>
    <message>
        <source>Steps to target</source>
        <translation>목표까지 스텝</translation>
    </message>
    <message>
        <source>Pre-training steps</source>
        <translation>사전 학습 스텝</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>never</source>
        <translation>미도달</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>(%1/%2)</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>레시피</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>실행 수</translation>
    </message>
    <message>
        <source>Mean ± standard deviation over seeds, on %1 recordings of the %2 split. Scores are in percent, and segments last 50 ms.</source>
        <translation>%2 세트의 녹음 %1개에서 구한 시드별 결과의 평균 ± 표준 편차입니다. 점수는 백분율이며 세그먼트 길이는 50ms입니다.</translation>
    </message>
    <message>
        <source>The target for tags is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>태그의 목표는 검증 F1 %1입니다(%3 최고 점수 평균의 %2%).</translation>
    </message>
    <message>
        <source>The target for segments is a validation F1 of %1: %2% of the mean best of %3.</source>
        <translation>세그먼트의 목표는 검증 F1 %1입니다(%3 최고 점수 평균의 %2%).</translation>
    </message>
    <message>
        <source>Steps count within a stage. Trained on: %1.</source>
        <translation>스텝은 단계 안에서 셉니다. 학습 장치: %1.</translation>
    </message>
    <message>
        <source>is not the result of a run</source>
        <translation>실행의 결과가 아닙니다</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>Every class always on</source>
        <translation>모든 클래스가 항상 있음</translation>
    </message>
    <message>
        <source>cannot hold the training features (%1). XDG_CACHE_HOME moves the cache.</source>
        <translation>학습 특징을 저장할 수 없습니다(%1). XDG_CACHE_HOME으로 캐시 위치를 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation>%1: 학습</translation>
    </message>
    <message>
        <source>%1: validation</source>
        <translation>%1: 검증</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Best step</source>
        <translation>최적 스텝</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>검증 손실</translation>
    </message>
    <message>
        <source>F1 over</source>
        <translation>F1 기준</translation>
    </message>
    <message>
        <source>best step</source>
        <translation>최적 스텝</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>50 ms segments</source>
        <translation>50ms 세그먼트</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>손실 곡선</translation>
    </message>
    <message>
        <source>These models hold no history of their training: %1.</source>
        <translation>학습 기록이 없는 모델: %1.</translation>
    </message>
    <message>
        <source>This stage ended before a loss was recorded.</source>
        <translation>이 단계는 손실이 기록되기 전에 끝났습니다.</translation>
    </message>
    <message>
        <source>This stage was not validated.</source>
        <translation>이 단계는 검증되지 않았습니다.</translation>
    </message>
    <message>
        <source>Each kind of stage has its own row, because their losses cannot be compared. A training loss is the mean since the point before. A dot marks the step whose weights were kept. Validation is as it was labelled then.</source>
        <translation>종류가 다른 단계의 손실은 비교할 수 없으므로 종류별로 행을 나누었습니다. 학습 손실은 직전 지점 이후의 평균입니다. 점은 가중치를 보존한 스텝을 나타냅니다. 검증은 당시의 레이블 기준입니다.</translation>
    </message>
    <message>
        <source>is still being trained</source>
        <translation>아직 학습 중입니다</translation>
    </message>
    <message>
        <source>cannot be deleted (%1)</source>
        <translation>삭제할 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>A small network that learns well from few labels, in minutes. It fits itself to your recordings and events, and learns from unlabelled audio too.</source>
        <translation>적은 레이블로도 몇 분 만에 잘 학습하는 작은 신경망입니다. 녹음과 이벤트에 스스로 맞추며 레이블 없는 오디오에서도 학습합니다.</translation>
    </message>
    <message>
        <source>Ensemble (most accurate)</source>
        <translation>앙상블(가장 정확함)</translation>
    </message>
    <message>
        <source>Three compact networks that decide together. It takes three times as long to train and to run.</source>
        <translation>Compact 신경망 세 개가 함께 판단합니다. 학습과 실행에 세 배의 시간이 걸립니다.</translation>
    </message>
    <message>
        <source>Compact with a pretrained encoder</source>
        <translation>Compact + 사전 학습 인코더</translation>
    </message>
    <message>
        <source>Compact, joined to the first layers of Whisper. The first run fetches 151 MB from Hugging Face.</source>
        <translation>Compact에 Whisper의 앞쪽 층을 결합합니다. 처음 실행할 때 Hugging Face에서 151MB를 내려받습니다.</translation>
    </message>
    <message>
        <source>CBRNN</source>
        <translation>CBRNN</translation>
    </message>
    <message>
        <source>The first paper&apos;s network. It learns from events, or from tags if they are most of the labels.</source>
        <translation>첫 번째 논문의 신경망입니다. 이벤트로 학습하며, 레이블 대부분이 태그이면 태그로 학습합니다.</translation>
    </message>
    <message>
        <source>tl-CBRNN: pre-train, then transfer</source>
        <translation>tl-CBRNN: 사전 학습 후 전이</translation>
    </message>
    <message>
        <source>The CBRNN, which first learns from synthetic scenes. They are made from your own events, or from a folder of sounds.</source>
        <translation>먼저 합성 장면으로 학습하는 CBRNN입니다. 장면은 프로젝트의 이벤트나 소리 폴더로 만듭니다.</translation>
    </message>
    <message>
        <source>CRNN (baseline)</source>
        <translation>CRNN(베이스라인)</translation>
    </message>
    <message>
        <source>The CBRNN without its backward direction.</source>
        <translation>역방향을 뺀 CBRNN입니다.</translation>
    </message>
    <message>
        <source>CBRNN from tags</source>
        <translation>CBRNN, 태그로 학습</translation>
    </message>
    <message>
        <source>The second paper&apos;s three stages on the CBRNN. They use tags, events and unlabelled audio.</source>
        <translation>두 번째 논문의 세 단계를 CBRNN에 적용합니다. 태그, 이벤트, 레이블 없는 오디오를 사용합니다.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, narrow</source>
        <translation>ResGLU-SE, 태그로 학습, 축소형</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages, at a quarter of the width, which a processor can train.</source>
        <translation>두 번째 논문의 신경망과 세 단계입니다. 너비를 4분의 1로 줄여 CPU로 학습할 수 있습니다.</translation>
    </message>
    <message>
        <source>ResGLU-SE from tags, full size</source>
        <translation>ResGLU-SE, 태그로 학습, 원래 크기</translation>
    </message>
    <message>
        <source>The second paper&apos;s network and three stages at full size. This is work for a GPU.</source>
        <translation>두 번째 논문의 신경망과 세 단계를 원래 크기로 사용합니다. GPU가 필요합니다.</translation>
    </message>
    <message>
        <source>there is no preset “%1”; there are %2</source>
        <translation>“%1” 프리셋은 없습니다. 사용 가능한 프리셋: %2</translation>
    </message>
    <message>
        <source>%1 is held out to judge the model, so its labels do not teach it.</source>
        <translation>%1 녹음은 모델 평가용으로 따로 둔 것이므로 그 레이블은 학습에 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>Parts of %1 are held out to judge the model, so the labels there do not teach it.</source>
        <translation>%1의 일부는 모델 평가용으로 따로 둔 것이므로 그 부분의 레이블은 학습에 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>Learning the corrections</source>
        <translation>수정 사항 학습 중</translation>
    </message>
    <message>
        <source>has no model yet; train one first</source>
        <translation>아직 모델이 없습니다. 먼저 모델을 학습하세요</translation>
    </message>
    <message>
        <source>The model has learned all events and checked time already.</source>
        <translation>모델이 모든 이벤트와 확인된 시간을 이미 학습했습니다.</translation>
    </message>
    <message>
        <source>There are more new labels than one quick update takes. Update again, or train anew.</source>
        <translation>새 레이블이 빠른 업데이트 한 번으로 처리할 수 있는 양보다 많습니다. 다시 업데이트하거나 새로 학습하세요.</translation>
    </message>
    <message>
        <source>has had no quick update, so there is none to revert</source>
        <translation>빠른 업데이트를 한 적이 없어 되돌릴 것이 없습니다</translation>
    </message>
    <message>
        <source>the loss diverged at step %1; try a lower --learning-rate.</source>
        <translation>스텝 %1에서 손실이 발산했습니다. --learning-rate를 낮춰 보세요.</translation>
    </message>
    <message>
        <source> The best model until then is %1.</source>
        <translation> 그때까지의 최적 모델은 %1입니다.</translation>
    </message>
    <message>
        <source>there is not enough memory on %1 for a batch of %2; try a smaller --batch-size.</source>
        <translation>배치 크기 %2에 필요한 메모리가 %1에 부족합니다. --batch-size를 줄여 보세요.</translation>
    </message>
    <message>
        <source>Unlabelled clips that got pseudo-labels: %1 of %2.</source>
        <translation>의사 레이블이 붙은 레이블 없는 클립: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>not saved, because the model finds none of the validation events. Label more, or train for more steps.</source>
        <translation>모델이 검증 이벤트를 하나도 찾지 못해 저장하지 않았습니다. 레이블을 더 지정하거나 스텝 수를 늘려 학습하세요.</translation>
    </message>
    <message>
        <source>is the model that the run starts from; give the new one another name</source>
        <translation>실행의 출발점이 되는 모델입니다. 새 모델에는 다른 이름을 지정하세요</translation>
    </message>
    <message>
        <source>is being trained by another process</source>
        <translation>다른 프로세스에서 학습 중입니다</translation>
    </message>
    <message>
        <source>can be resumed only by the command that started it, which is %1</source>
        <translation>실행을 시작한 명령으로만 재개할 수 있습니다: %1</translation>
    </message>
    <message>
        <source>the weights do not fit the network (%1)</source>
        <translation>가중치가 신경망에 맞지 않습니다(%1)</translation>
    </message>
    <message>
        <source>Augmenting training audio</source>
        <translation>학습 오디오 증강 중</translation>
    </message>
    <message>
        <source>Reading training audio</source>
        <translation>학습 오디오 읽는 중</translation>
    </message>
    <message>
        <source>Reading validation audio</source>
        <translation>검증 오디오 읽는 중</translation>
    </message>
    <message>
        <source>Reading unlabelled audio</source>
        <translation>레이블 없는 오디오 읽는 중</translation>
    </message>
    <message>
        <source>has other classes than before, so the run cannot be resumed</source>
        <translation>클래스가 이전과 달라 실행을 재개할 수 없습니다</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>합성 장면</translation>
    </message>
    <message>
        <source>Tags on every frame</source>
        <translation>모든 프레임에 태그 적용</translation>
    </message>
    <message>
        <source>Tags on loud frames</source>
        <translation>소리가 큰 프레임에 태그 적용</translation>
    </message>
    <message>
        <source>Refining on events</source>
        <translation>이벤트로 미세 조정</translation>
    </message>
    <message>
        <source>Events and unlabelled audio</source>
        <translation>이벤트와 레이블 없는 오디오</translation>
    </message>
    <message>
        <source>With fewer than %1 training examples, these will hardly be learned: %2.</source>
        <translation>학습 예시가 %1개 미만이어서 거의 학습되지 않을 클래스: %2.</translation>
    </message>
    <message>
        <source>The test split has no events or tags, so the model cannot be scored on it.</source>
        <translation>테스트 세트에 이벤트나 태그가 없어 이 세트로 모델을 평가할 수 없습니다.</translation>
    </message>
    <message>
        <source>The training split has no events to make scenes from. Choose a folder of sounds.</source>
        <translation>학습 세트에 장면을 만들 이벤트가 없습니다. 소리 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The run fails unless missing audio is found again, such as %1.</source>
        <translation>누락된 오디오(예: %1)를 다시 찾지 못하면 실행이 실패합니다.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1~%2 사이의 숫자</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 사이의 정수</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>The network: %1.</source>
        <translation>신경망: %1.</translation>
    </message>
    <message>
        <source>The share of the usual channels in compact, resglu-se and glu. The default is 1.</source>
        <translation>compact, resglu-se, glu의 기본 채널 수 대비 비율입니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>22050 (the default) or 44100, for resglu-se and glu.</source>
        <translation>resglu-se와 glu용이며 22050(기본값) 또는 44100입니다.</translation>
    </message>
    <message>
        <source>strong learns from events; weak from tags, events and unlabelled audio, in three stages; tagging is the first of those. The default, auto, goes by the labels.</source>
        <translation>strong은 이벤트로, weak는 태그, 이벤트, 레이블 없는 오디오로 세 단계에 걸쳐 학습하며 tagging은 그중 첫 단계입니다. 기본값인 auto는 레이블에 따라 정합니다.</translation>
    </message>
    <message>
        <source>Stretch, shift, compress and mix the audio, as the second paper does. The default is yes where the papers&apos; networks learn from tags.</source>
        <translation>두 번째 논문처럼 오디오를 늘이고, 이동하고, 압축하고, 섞습니다. 논문의 신경망이 태그로 학습할 때 기본값은 yes입니다.</translation>
    </message>
    <message>
        <source>Train compact without these, between commas: %1.</source>
        <translation>compact 학습에서 뺄 요소이며 쉼표로 구분합니다: %1.</translation>
    </message>
    <message>
        <source>At most this many steps a stage. The default grows with the labelled audio.</source>
        <translation>단계별 최대 스텝 수입니다. 기본값은 레이블이 있는 오디오의 양에 따라 늘어납니다.</translation>
    </message>
    <message>
        <source>Chunks in each step. The default is %1.</source>
        <translation>스텝당 청크 수입니다. 기본값은 %1입니다.</translation>
    </message>
    <message>
        <source>Adam&apos;s highest rate. The default is %1 for compact, and otherwise %2.</source>
        <translation>Adam의 최대 학습률입니다. 기본값은 compact에서 %1, 그 외에는 %2입니다.</translation>
    </message>
    <message>
        <source>The median filter on the scores. By default 0.5 for the weak recipes, and otherwise chosen on validation.</source>
        <translation>점수에 적용하는 중앙값 필터입니다. 기본값은 weak 계열 레시피에서 0.5이며 그 외에는 검증 세트로 정합니다.</translation>
    </message>
    <message>
        <source>The same seed repeats a run. The default is 0.</source>
        <translation>시드가 같으면 실행이 재현됩니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Join a pretrained Whisper encoder to compact: a folder with its model.safetensors, or a name to fetch from Hugging Face.</source>
        <translation>사전 학습된 Whisper 인코더를 compact에 결합합니다. model.safetensors가 있는 폴더 또는 Hugging Face에서 내려받을 이름을 지정합니다.</translation>
    </message>
    <message>
        <source>Start from this model&apos;s convolutional layers.</source>
        <translation>이 모델의 합성곱 층에서 시작합니다.</translation>
    </message>
    <message>
        <source>Do not train the layers that were transferred.</source>
        <translation>전이된 층은 학습하지 않습니다.</translation>
    </message>
    <message>
        <source>First train on synthetic scenes, and transfer from that.</source>
        <translation>먼저 합성 장면으로 학습한 후 전이합니다.</translation>
    </message>
    <message>
        <source>The sounds of the scenes, in a folder for each class. The default is the project&apos;s own training events.</source>
        <translation>장면에 쓸 소리이며 클래스별 폴더에 둡니다. 기본값은 프로젝트의 학습 이벤트입니다.</translation>
    </message>
    <message>
        <source>Recordings to put under the scenes.</source>
        <translation>장면의 배경에 깔 녹음입니다.</translation>
    </message>
    <message>
        <source>How far each event lies above the background, in dB.</source>
        <translation>각 이벤트가 배경음보다 큰 정도(dB)입니다.</translation>
    </message>
    <message>
        <source>At most this many steps on the scenes.</source>
        <translation>장면으로 학습할 최대 스텝 수입니다.</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or mps. The default, auto, takes a GPU where there is one.</source>
        <translation>auto, cpu, cuda 또는 mps입니다. 기본값인 auto는 GPU가 있으면 GPU를 사용합니다.</translation>
    </message>
    <message>
        <source>Compute in float32 even where the device is faster in bfloat16.</source>
        <translation>bfloat16이 더 빠른 장치에서도 float32로 계산합니다.</translation>
    </message>
    <message>
        <source>a range of dB from low to high within ±%1, such as -3:15</source>
        <translation>±%1 이내에서 하한, 상한 순으로 쓴 dB 범위(예: -3:15)</translation>
    </message>
    <message>
        <source>the network %1 takes its sample rate from the project</source>
        <translation>%1 신경망은 프로젝트에 따라 샘플링 레이트를 정합니다</translation>
    </message>
    <message>
        <source>the network %1 has no width setting</source>
        <translation>%1 신경망에는 너비 설정이 없습니다</translation>
    </message>
    <message>
        <source>the network %1 cannot run at %2 Hz</source>
        <translation>%1 신경망은 %2Hz에서 실행할 수 없습니다</translation>
    </message>
    <message>
        <source>there is no setting “%1”</source>
        <translation>“%1” 설정은 없습니다</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>단일 값</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1에 필요한 값: %2(입력값: “%3”)</translation>
    </message>
    <message>
        <source>is not a settings file, which is a JSON object in UTF-8 (%1)</source>
        <translation>설정 파일(UTF-8 JSON 객체)이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>목록입니다</translation>
    </message>
    <message>
        <source>is not there, so there is no unfinished run to resume</source>
        <translation>존재하지 않으므로 재개할 미완료 실행이 없습니다</translation>
    </message>
    <message>
        <source>is not the checkpoint of a run</source>
        <translation>실행의 체크포인트가 아닙니다</translation>
    </message>
    <message>
        <source>A batch of %1 does not fit the GPU&apos;s memory, so training goes on with %2.</source>
        <translation>배치 크기 %1에는 GPU 메모리가 부족하여 %2 크기로 학습을 계속합니다.</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>%1에서 학습 중</translation>
    </message>
    <message>
        <source>Training on %1, stage %2 of %3</source>
        <translation>%1에서 학습 중, %2/%3단계</translation>
    </message>
    <message>
        <source>%1 of width %2</source>
        <translation>%1(너비 %2)</translation>
    </message>
    <message>
        <source>%1 of width %2 at %3 Hz</source>
        <translation>%1(너비 %2, %3Hz)</translation>
    </message>
    <message>
        <source>--freeze needs layers to keep: give --init or --pretrain</source>
        <translation>--freeze에는 고정할 층이 필요합니다. --init 또는 --pretrain을 지정하세요</translation>
    </message>
    <message>
        <source>--encoder needs the network compact or ensemble</source>
        <translation>--encoder에는 compact 또는 ensemble 신경망이 필요합니다</translation>
    </message>
    <message>
        <source>--encoder and --init cannot be given together; a model brings its own encoder</source>
        <translation>--encoder와 --init은 함께 사용할 수 없습니다. 모델에는 자체 인코더가 포함됩니다</translation>
    </message>
    <message>
        <source>--encoder and --augment yes cannot be given together</source>
        <translation>--encoder와 --augment yes는 함께 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>holds the network %1, whose layers do not fit %2</source>
        <translation>%1 신경망이 들어 있으며 그 층은 %2에 맞지 않습니다</translation>
    </message>
    <message>
        <source>Tag recordings that lack the class as absent (the T key, twice). </source>
        <translation>해당 클래스가 없는 녹음은 없음으로 태그하세요(T 키 두 번). </translation>
    </message>
    <message>
        <source>Where all events are labelled, mark the time as checked in the window (the C key). Or import the labels again: with --checked if they cover whole recordings, or else with --checked-until.</source>
        <translation>모든 이벤트에 레이블을 지정한 곳은 창에서 확인됨으로 표시하세요(C 키). 또는 레이블을 다시 가져오되, 녹음 전체를 다루면 --checked를, 그렇지 않으면 --checked-until을 사용하세요.</translation>
    </message>
    <message>
        <source>the training split has only tags, which need the recipe weak or tagging.</source>
        <translation>학습 세트에 태그만 있으므로 weak 또는 tagging 레시피가 필요합니다.</translation>
    </message>
    <message>
        <source>the training split has no labelled event or tag. Draw or import some first.</source>
        <translation>학습 세트에 레이블된 이벤트나 태그가 없습니다. 먼저 그리거나 가져오세요.</translation>
    </message>
    <message>
        <source>no frame of the training split is known to be absent. %1</source>
        <translation>학습 세트에 없음으로 확인된 프레임이 없습니다. %1</translation>
    </message>
    <message>
        <source>Left out, with no event in the training split: %1.</source>
        <translation>학습 세트에 이벤트가 없어 제외됨: %1.</translation>
    </message>
    <message>
        <source>Left out, as never known to be absent in the training split: %1. %2</source>
        <translation>학습 세트에서 없음으로 확인된 적이 없어 제외됨: %1. %2</translation>
    </message>
    <message>
        <source>no longer has the class “%1”, so the run cannot be resumed</source>
        <translation>“%1” 클래스가 더 이상 없어 실행을 재개할 수 없습니다</translation>
    </message>
    <message>
        <source>The validation split lacks events or checked time, so the training split stands in for it, and the validation scores are too good.</source>
        <translation>검증 세트에 이벤트나 확인된 시간이 없어 학습 세트로 대신합니다. 따라서 검증 점수가 실제보다 높게 나옵니다.</translation>
    </message>
    <message>
        <source>Validation cannot tell whether these are found, since it has none of them: %1.</source>
        <translation>검증 세트에 없어 검출 여부를 검증할 수 없는 클래스: %1.</translation>
    </message>
    <message>
        <source>Too few recordings were labelled to split them whole, so they are split into blocks of time. Scores may then be better than on new recordings.</source>
        <translation>레이블이 있는 녹음이 너무 적어 녹음 단위 대신 시간 블록 단위로 세트를 나눕니다. 이 경우 점수가 새 녹음에서보다 높게 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>the training split no longer has labels of the run&apos;s classes</source>
        <translation>학습 세트에 이 실행의 클래스 레이블이 더 이상 없습니다</translation>
    </message>
    <message>
        <source>Training recordings that have only tags are not used: %1. The recipe weak learns from them too.</source>
        <translation>태그만 있는 학습 녹음은 사용하지 않습니다: %1개. weak 레시피는 이 녹음으로도 학습합니다.</translation>
    </message>
    <message>
        <source>The training split has no tags that its events lack, so the recipe strong will do better.</source>
        <translation>학습 세트에 이벤트에 없는 정보를 담은 태그가 없으므로 strong 레시피가 더 낫습니다.</translation>
    </message>
    <message>
        <source>Tagging unlabelled audio</source>
        <translation>레이블 없는 오디오 태깅 중</translation>
    </message>
    <message>
        <source>Name two authors, or another project or label file to compare with.</source>
        <translation>작성자 두 명을 지정하거나, 비교할 다른 프로젝트 또는 레이블 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>Choose two different authors.</source>
        <translation>서로 다른 작성자 두 명을 선택하세요.</translation>
    </message>
    <message>
        <source>has no event by “%1”; its authors are: %2</source>
        <translation>“%1” 작성자의 이벤트가 없습니다. 작성자 목록: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>There is no time in which both have looked for it.</source>
        <translation>두 사람 모두 이 클래스를 살펴본 시간이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no event of it in that time.</source>
        <translation>그 시간에는 %1 쪽에 이 클래스의 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(이름 없음)</translation>
    </message>
    <message>
        <source>this project</source>
        <translation>이 프로젝트</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>레이블 비교 중</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked at all of each recording in which they have an event.</source>
        <translation>본인이 확인한 시간이 없는 사람은 자신의 이벤트가 있는 각 녹음의 전체를 살펴본 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>Without checked time of their own, a person counts as having looked within %1 s of their events.</source>
        <translation>본인이 확인한 시간이 없는 사람은 자신의 이벤트 전후 %1초를 살펴본 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>There is no time that both %1 and %2 have looked at. %3</source>
        <translation>%1 및 %2 양쪽이 모두 살펴본 시간이 없습니다. %3</translation>
    </message>
    <message>
        <source>“%1” has no curve. %2</source>
        <translation>“%1”에는 곡선이 없습니다. %2</translation>
    </message>
    <message>
        <source>It needs frames where it is present, and frames where it is absent.</source>
        <translation>해당 클래스가 있는 프레임과 없는 프레임이 모두 필요합니다.</translation>
    </message>
    <message>
        <source>Ranking frames</source>
        <translation>프레임 순위 계산 중</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>정밀도와 재현율</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>위양성률</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>임계값</translation>
    </message>
    <message>
        <source>No class of the model is both present and known to be absent in this split, so there are no curves.</source>
        <translation>모델의 클래스 중 이 세트에서 있음과 없음이 모두 확인된 것이 없어 곡선이 없습니다.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>우연 수준</translation>
    </message>
    <message>
        <source>Over frames, before the median filter. A dot marks each class&apos;s threshold.</source>
        <translation>중앙값 필터 적용 전의 프레임 기준입니다. 점은 각 클래스의 임계값을 나타냅니다.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 곡선</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>정밀도-재현율 곡선</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. One chosen here would fit the test labels, and the test scores would no longer say how the model does on new audio.</source>
        <translation>임계값은 검증 세트에서 선택합니다. 여기서 선택하면 테스트 레이블에 맞춰지므로 테스트 점수가 새 오디오에서의 모델 성능을 나타내지 못하게 됩니다.</translation>
    </message>
    <message>
        <source>Thresholds are chosen on the validation split. The model has learned the training audio, so one chosen here would not suit new audio.</source>
        <translation>임계값은 검증 세트에서 선택합니다. 모델이 학습 오디오를 이미 학습했으므로 여기서 선택한 값은 새 오디오에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Polyphonic sound detection score</source>
        <translation>다성 음향 검출 점수(PSDS)</translation>
    </message>
    <message>
        <source>No class has an event in this split, so there is no PSDS.</source>
        <translation>이 세트에 이벤트가 있는 클래스가 없어 PSDS가 없습니다.</translation>
    </message>
    <message>
        <source>Each score is the area under its curve, over all thresholds and with the model&apos;s median filter. PSDS1 asks for exact times. PSDS2 forgives them, but punishes taking one class for another. Both take the mean rate of the classes less one standard deviation, so one bad class costs much.</source>
        <translation>각 점수는 모델의 중앙값 필터를 적용하고 모든 임계값에 걸쳐 구한 곡선 아래 면적입니다. PSDS1은 정확한 시간을 요구합니다. PSDS2는 시간 오차에는 관대하지만 클래스 혼동에 벌점을 줍니다. 둘 다 클래스별 비율의 평균에서 표준 편차를 빼므로 성능이 낮은 클래스가 하나만 있어도 크게 떨어집니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Effective false positives per hour</source>
        <translation>시간당 유효 위양성 수</translation>
    </message>
    <message>
        <source>Effective true positive rate</source>
        <translation>유효 진양성률</translation>
    </message>
    <message>
        <source>Neither side has any event, so nothing is taken for anything.</source>
        <translation>양쪽 모두 이벤트가 없어 혼동도 없습니다.</translation>
    </message>
    <message>
        <source>Only one class occurs, so none can be taken for another. The table has its misses and false alarms.</source>
        <translation>클래스가 하나뿐이어서 다른 클래스와 혼동될 수 없습니다. 미검출과 오검출은 표에 있습니다.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>Which class is taken for which</source>
        <translation>클래스 간 혼동</translation>
    </message>
    <message>
        <source>Counted in %1 s segments; each row adds up to 100%. Where events overlap, a class on both sides is correct first. The classes that are left are paired in equal shares, and what has no partner goes to the last row or column.</source>
        <translation>%1초 세그먼트 단위로 세며 각 행의 합은 100%입니다. 이벤트가 겹치는 곳에서는 양쪽에 모두 있는 클래스를 먼저 정답으로 처리합니다. 남은 클래스는 균등하게 짝짓고, 짝이 없는 것은 마지막 행이나 열에 넣습니다.</translation>
    </message>
    <message>
        <source>Share of the row (%)</source>
        <translation>행 내 비율(%)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>세그먼트</translation>
    </message>
    <message>
        <source>Of the row</source>
        <translation>행 내 비율</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>검출</translation>
    </message>
    <message>
        <source>(false alarm)</source>
        <translation>(오검출)</translation>
    </message>
    <message>
        <source>(missed)</source>
        <translation>(미검출)</translation>
    </message>
    <message>
        <source>its scores are not in the cache folder; try again</source>
        <translation>점수가 캐시 폴더에 없습니다. 다시 시도하세요</translation>
    </message>
    <message>
        <source>Waiting for the model, which is already running</source>
        <translation>이미 실행 중인 모델을 기다리는 중</translation>
    </message>
    <message>
        <source>has changed on disk; try again</source>
        <translation>디스크에서 변경되었습니다. 다시 시도하세요</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>불분명</translation>
    </message>
    <message>
        <source>No class has this score in this split.</source>
        <translation>이 세트에는 이 점수가 있는 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>Only %1 misses it</source>
        <translation>%1만 미검출</translation>
    </message>
    <message>
        <source>False alarm of %1 only</source>
        <translation>%1만 오검출</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>하한</translation>
    </message>
    <message>
        <source>High</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>우세</translation>
    </message>
    <message>
        <source>The difference is %1 less %2, on the same audio and with %3 s segments. Low and High bound it, with both models scored on each resample.</source>
        <translation>차이는 같은 오디오와 %3초 세그먼트 기준으로 %1의 점수에서 %2의 점수를 뺀 값입니다. 하한과 상한은 재표본마다 두 모델을 모두 평가하여 구한 차이의 범위입니다.</translation>
    </message>
    <message>
        <source>%1 lacks these classes, whose events count as missed: %2.</source>
        <translation>%1에는 다음 클래스가 없어 그 이벤트를 미검출로 셉니다: %2.</translation>
    </message>
    <message>
        <source>Two models</source>
        <translation>두 모델</translation>
    </message>
    <message>
        <source>Classes left out, because this project lacks them: %1.</source>
        <translation>이 프로젝트에 없어 제외된 클래스: %1.</translation>
    </message>
    <message>
        <source>Recordings left out, because this project lacks them: %1.</source>
        <translation>이 프로젝트에 없어 제외된 녹음: %1.</translation>
    </message>
    <message>
        <source>is this same project; compare two of its authors instead</source>
        <translation>현재 프로젝트와 같습니다. 대신 작성자 두 명을 비교하세요</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>미검출</translation>
    </message>
    <message>
        <source>Missed in part</source>
        <translation>일부 미검출</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>오검출</translation>
    </message>
    <message>
        <source>Found beyond its label</source>
        <translation>레이블 밖까지 검출</translation>
    </message>
    <message>
        <source>Both agree</source>
        <translation>양쪽 일치</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1에만 있음</translation>
    </message>
    <message>
        <source>Longer in %1</source>
        <translation>%1 쪽이 더 긴 부분</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>시작(초)</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>평균 점수</translation>
    </message>
    <message>
        <source>Confused with</source>
        <translation>혼동 대상</translation>
    </message>
    <message>
        <source>There are no confidence intervals: they need at least %1 independent recordings or groups, and these scores come from %2.</source>
        <translation>신뢰 구간이 없습니다. 독립적인 녹음이나 그룹이 %1개 이상 필요하지만 이 점수는 %2개에서 구했습니다.</translation>
    </message>
    <message>
        <source>Confidence intervals (CI) hold 95% of %1 resamples of the %2 recordings or groups (seed %3). A class gets one if it occurs in at least %4 of them.</source>
        <translation>신뢰 구간(CI)은 녹음 또는 그룹 %2개를 %1회 재표집한 결과의 95%를 포함합니다(시드 %3). 그중 %4개 이상에 나타나는 클래스에만 신뢰 구간이 있습니다.</translation>
    </message>
    <message>
        <source>With so few, intervals tend to be too narrow.</source>
        <translation>이렇게 적으면 구간이 지나치게 좁아지는 경향이 있습니다.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>해당 항목이 없습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 are listed.</source>
        <translation>%2개 중 %1개를 표시합니다.</translation>
    </message>
    <message>
        <source>The longest come first. Edges that differ by up to %1 s are left out.</source>
        <translation>긴 것부터 표시합니다. 경계의 차이가 %1초 이하이면 제외합니다.</translation>
    </message>
    <message>
        <source>The worst are long and confident: a stretch weighs its seconds times how wrong its mean score is. Edges that are out by up to %1 s are left out.</source>
        <translation>길고 확신도가 높을수록 심각한 오류입니다. 각 구간의 비중은 길이(초)에 평균 점수의 오차를 곱한 값입니다. 경계의 오차가 %1초 이하이면 제외합니다.</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>클래스별 점수</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>가장 심각한 미검출</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>가장 심각한 오검출</translation>
    </message>
    <message>
        <source>Where only one model is wrong</source>
        <translation>한 모델만 틀린 곳</translation>
    </message>
    <message>
        <source>Two annotators</source>
        <translation>두 작업자</translation>
    </message>
    <message>
        <source>The labels of %1 are scored against those of %2, over the %3 s that both have looked at, in any split.</source>
        <translation>세트와 관계없이 양쪽이 모두 살펴본 %3초에서 %2의 레이블을 기준으로 %1의 레이블을 평가합니다.</translation>
    </message>
    <message>
        <source>Which classes the annotators take for each other</source>
        <translation>작업자 간 클래스 혼동</translation>
    </message>
    <message>
        <source>Where the annotators disagree</source>
        <translation>작업자의 판단이 다른 곳</translation>
    </message>
    <message>
        <source>Scoring events</source>
        <translation>이벤트 평가 중</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>모든 클래스</translation>
    </message>
    <message>
        <source>Resampling recordings</source>
        <translation>녹음 재표집 중</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> 외 %1개</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>CI</translation>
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
        <translation>임계값</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>The error rate is over %1 s segments, and is the sum of substitutions (S), deletions (D) and insertions (I).</source>
        <translation>오류율은 %1초 세그먼트 기준이며 대체(S), 삭제(D), 삽입(I)의 합입니다.</translation>
    </message>
    <message>
        <source>AUC and average precision (AP) are over frames; for all classes they are means.</source>
        <translation>AUC와 평균 정밀도(AP)는 프레임 기준이며, 모든 클래스의 값은 평균입니다.</translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <translation>신뢰 구간</translation>
    </message>
    <message>
        <source>The %1 split has no labelled audio to score. Label some of its recordings, or move labelled ones to it.</source>
        <translation>%1 세트에 평가할 레이블된 오디오가 없습니다. 이 세트의 녹음에 레이블을 지정하거나 레이블이 있는 녹음을 옮겨 오세요.</translation>
    </message>
    <message>
        <source>The %1 split has only tags, which do not say when a sound happens. These scores need events. The tags are scored in the main window&apos;s Model Scores panel, and by earmark evaluate.</source>
        <translation>%1 세트에는 소리의 발생 시점을 알 수 없는 태그만 있습니다. 이 점수에는 이벤트가 필요합니다. 태그는 주 창의 모델 점수 패널이나 earmark evaluate로 평가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Recordings left out, because they have only tags: %1.</source>
        <translation>태그만 있어 제외된 녹음: %1.</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>점수 읽는 중</translation>
    </message>
    <message>
        <source>It has no event in this split.</source>
        <translation>이 세트에 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>The model lacks this class, so its events count as missed.</source>
        <translation>모델에 이 클래스가 없어 그 이벤트를 미검출로 셉니다.</translation>
    </message>
    <message>
        <source>It is never known to be absent, so no false alarm can be counted. Mark time as checked.</source>
        <translation>없음으로 확인된 적이 없어 오검출을 셀 수 없습니다. 시간을 확인됨으로 표시하세요.</translation>
    </message>
    <message>
        <source>Cannot compute %1 mel bands at %2 frames a second from windows of %3 samples at %4 Hz</source>
        <translation>%4Hz에서 %3샘플 윈도로 초당 %2프레임의 멜 대역 %1개를 계산할 수 없습니다</translation>
    </message>
    <message>
        <source>A window must have 2 to %1 samples, not %2</source>
        <translation>윈도는 2~%1샘플이어야 합니다(입력값: %2)</translation>
    </message>
    <message>
        <source>More labelling still helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>레이블을 더 지정하면 아직 도움이 됩니다. 마지막으로 레이블을 두 배로 늘렸을 때 F1이 %1 ± %2포인트 변했습니다.</translation>
    </message>
    <message>
        <source>Trainings this short cannot tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>이렇게 짧은 학습으로는 레이블 추가가 도움이 되는지 알 수 없습니다. 마지막으로 레이블을 두 배로 늘렸을 때 F1이 %1 ± %2포인트 변했습니다.</translation>
    </message>
    <message>
        <source>More labels of the same kind help little: the last doubling changed F1 by %1 ± %2 points.</source>
        <translation>같은 종류의 레이블을 더해도 별 도움이 되지 않습니다. 마지막으로 두 배로 늘렸을 때 F1이 %1 ± %2포인트 변했습니다.</translation>
    </message>
    <message>
        <source>It is too close to tell whether more labelling helps: the last doubling of the labels changed F1 by %1 ± %2 points.</source>
        <translation>차이가 작아 레이블 추가가 도움이 되는지 판단하기 어렵습니다. 마지막으로 레이블을 두 배로 늘렸을 때 F1이 %1 ± %2포인트 변했습니다.</translation>
    </message>
    <message>
        <source>a learning curve needs at least %1 checked passages in the training split, and there are %2; review more first</source>
        <translation>학습 곡선에는 학습 세트의 확인된 구간이 %1개 이상 필요하지만 %2개뿐입니다. 먼저 더 검토하세요</translation>
    </message>
    <message>
        <source>Short trainings on these labels find too little to judge by, so label more.</source>
        <translation>이 레이블로 짧게 학습해서는 검출이 너무 적어 판단할 수 없습니다. 레이블을 더 지정하세요.</translation>
    </message>
    <message>
        <source>the %1 split needs labelled events, and has none; label more recordings first</source>
        <translation>%1 세트에 레이블된 이벤트가 필요하지만 하나도 없습니다. 먼저 더 많은 녹음에 레이블을 지정하세요</translation>
    </message>
    <message>
        <source>Sounds unlike those checked so far</source>
        <translation>지금까지 확인한 것과 다른 소리</translation>
    </message>
    <message>
        <source>Perhaps a new kind of %1</source>
        <translation>새로운 유형의 %1일 수 있음</translation>
    </message>
    <message>
        <source>The model may be wrong about %1</source>
        <translation>%1에 대해 모델이 틀렸을 수 있음</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>아직 확인하지 않음</translation>
    </message>
    <message>
        <source>is not indexed yet</source>
        <translation>아직 색인되지 않았습니다</translation>
    </message>
    <message>
        <source>has no frequencies in the example&apos;s band</source>
        <translation>예시의 대역에 해당하는 주파수가 없습니다</translation>
    </message>
    <message>
        <source>the example lies outside it</source>
        <translation>예시가 녹음 범위 밖에 있습니다</translation>
    </message>
    <message>
        <source>nothing in the example stands out from the background</source>
        <translation>예시에 배경음과 구별되는 소리가 없습니다</translation>
    </message>
    <message>
        <source>the example&apos;s recording is not among those to search</source>
        <translation>예시의 녹음이 검색 대상에 없습니다</translation>
    </message>
    <message>
        <source>Seed %1, %2 min from the queue:</source>
        <translation>시드 %1, 대기열에서 %2분:</translation>
    </message>
    <message>
        <source>Seed %1, %2 min at random:</source>
        <translation>시드 %1, 무작위로 %2분:</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>no model, so F1 0 (%1)</source>
        <translation>모델이 없어 F1 0(%1)</translation>
    </message>
    <message>
        <source>the seed is too high to count up from</source>
        <translation>시드가 너무 커서 더 늘릴 수 없습니다</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>대기열</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>검토량</translation>
    </message>
    <message>
        <source>%1: minutes</source>
        <translation>%1: 분</translation>
    </message>
    <message>
        <source>%1: F1</source>
        <translation>%1: F1</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>Minutes to match</source>
        <translation>도달 시간(분)</translation>
    </message>
    <message>
        <source>What reviewing gains</source>
        <translation>검토의 효과</translation>
    </message>
    <message>
        <source>Minutes reviewed</source>
        <translation>검토 시간(분)</translation>
    </message>
    <message>
        <source>Segment F1 (%)</source>
        <translation>세그먼트 F1(%)</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Single seeds</source>
        <translation>개별 시드</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue does not in %3 min.</source>
        <translation>무작위 선택은 %2분 만에 F1 %1에 도달하지만 대기열은 %3분 안에 도달하지 못합니다.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs at most %3 min.</source>
        <translation>무작위 선택은 %2분 만에 F1 %1에 도달하며 대기열은 최대 %3분이 걸립니다.</translation>
    </message>
    <message>
        <source>Random picks reach an F1 of %1 in %2 min; the queue needs %3 min.</source>
        <translation>무작위 선택은 %2분 만에 F1 %1에 도달하며 대기열은 %3분이 걸립니다.</translation>
    </message>
    <message>
        <source>F1 is over 50 ms segments of the %1 split, with its mean and standard deviation over seeds (%2).</source>
        <translation>F1은 %1 세트의 50ms 세그먼트 기준이며, 시드(%2)에 대한 평균과 표준 편차를 표시합니다.</translation>
    </message>
    <message>
        <source>F1 against minutes reviewed</source>
        <translation>검토 시간에 따른 F1</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>색인 중</translation>
    </message>
    <message>
        <source>no such file; if it has moved, add it again to keep its labels</source>
        <translation>해당 파일이 없습니다. 옮겼다면 다시 추가하여 레이블을 유지하세요</translation>
    </message>
    <message>
        <source>holds other audio than when it was added, so its labels may not fit; see earmark add --keep-labels</source>
        <translation>추가할 때와 오디오가 달라 레이블이 맞지 않을 수 있습니다. earmark add --keep-labels를 참조하세요</translation>
    </message>
    <message>
        <source>Looking for moved audio</source>
        <translation>이동된 오디오 찾는 중</translation>
    </message>
    <message>
        <source>Recordings found in a new place: %1.</source>
        <translation>새 위치에서 찾은 녹음: %1개.</translation>
    </message>
    <message>
        <source>Listing audio</source>
        <translation>오디오 목록 작성 중</translation>
    </message>
    <message>
        <source>Comparing audio</source>
        <translation>오디오 비교 중</translation>
    </message>
    <message>
        <source>the backgrounds</source>
        <translation>배경음</translation>
    </message>
    <message>
        <source>Scenes use up to %1 s of each class, spread over its sounds. There is more of: %2.</source>
        <translation>장면에는 클래스마다 여러 소리에서 고르게 최대 %1초를 사용합니다. 이보다 분량이 많은 항목: %2.</translation>
    </message>
    <message>
        <source>Left out of the scenes, as never heard alone: %1.</source>
        <translation>단독으로 들린 적이 없어 장면에서 제외됨: %1.</translation>
    </message>
    <message>
        <source>Synthesising sounds</source>
        <translation>소리 합성 중</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>검출 중</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation>LibTorch를 불러올 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The model lacks the class “%1”, so its events count as missed.</source>
        <translation>모델에 “%1” 클래스가 없어 그 이벤트를 미검출로 셉니다.</translation>
    </message>
    <message>
        <source>A table of events, as the DCASE challenges and sed_eval read it.</source>
        <translation>DCASE 챌린지와 sed_eval에서 읽는 이벤트 표입니다.</translation>
    </message>
    <message>
        <source>A table of the classes in each recording, without times.</source>
        <translation>시간 없이 녹음별 클래스만 담은 표입니다.</translation>
    </message>
    <message>
        <source>A selection table of time-frequency boxes, for Raven.</source>
        <translation>시간-주파수 상자를 담은 Raven용 선택 표입니다.</translation>
    </message>
    <message>
        <source>A table with every detail, for spreadsheets, R and Python.</source>
        <translation>모든 세부 정보를 담은 스프레드시트, R, Python용 표입니다.</translation>
    </message>
    <message>
        <source>A table of events without a header, as in the TUT data sets.</source>
        <translation>TUT 데이터 세트처럼 머리글이 없는 이벤트 표입니다.</translation>
    </message>
    <message>
        <source>A label track for Audacity.</source>
        <translation>Audacity용 레이블 트랙입니다.</translation>
    </message>
    <message>
        <source>A TextGrid for Praat, with a tier for each class.</source>
        <translation>클래스마다 티어가 있는 Praat용 TextGrid입니다.</translation>
    </message>
    <message>
        <source>An annotation file for ELAN, in whole milliseconds.</source>
        <translation>밀리초 단위의 ELAN용 주석 파일입니다.</translation>
    </message>
    <message>
        <source>JSON for the jams library and Scaper.</source>
        <translation>jams 라이브러리와 Scaper용 JSON입니다.</translation>
    </message>
    <message>
        <source>Annotation layers for Sonic Visualiser.</source>
        <translation>Sonic Visualiser용 주석 레이어입니다.</translation>
    </message>
    <message>
        <source>JSON tasks for Label Studio.</source>
        <translation>Label Studio용 JSON 작업입니다.</translation>
    </message>
    <message>
        <source>Each recording gets its own file.</source>
        <translation>녹음마다 파일을 따로 만듭니다.</translation>
    </message>
    <message>
        <source>One file holds all recordings.</source>
        <translation>파일 하나에 모든 녹음을 담습니다.</translation>
    </message>
    <message>
        <source>has no folders of recordings; to tag by folder, give the folder that holds a folder for each class</source>
        <translation>녹음 폴더가 없습니다. 폴더별로 태그하려면 클래스별 폴더가 들어 있는 폴더를 지정하세요</translation>
    </message>
    <message>
        <source>Recordings that lie in no class&apos;s folder, and get no tags: %1.</source>
        <translation>어느 클래스 폴더에도 없어 태그되지 않는 녹음: %1개.</translation>
    </message>
    <message>
        <source>Recordings whose labels differ from their folder, and stay: %1, such as “%2”.</source>
        <translation>레이블이 폴더와 다르지만 그대로 두는 녹음: %1개(예: “%2”).</translation>
    </message>
    <message>
        <source>no label files were found there</source>
        <translation>레이블 파일을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?</source>
        <translation>이벤트가 %1초에 시작하지만 %2의 길이는 %3초뿐입니다. 이 녹음의 레이블이 맞는지, 초 단위인지 확인하세요</translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder “%2”</source>
        <translation>%1 파일이 프로젝트의 “%2” 폴더에 없습니다</translation>
    </message>
    <message>
        <source>it lasts %1 s, but %2 lasts %3 s</source>
        <translation>길이가 %1초이지만 %2의 길이는 %3초입니다</translation>
    </message>
    <message>
        <source>%1 is another file than %2</source>
        <translation>%1 파일은 %2 파일과 다릅니다</translation>
    </message>
    <message>
        <source>both “%1” and “%2” fit the recording %3</source>
        <translation>“%1” 및 “%2” 모두 %3 녹음에 맞습니다</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>레이블 가져오는 중</translation>
    </message>
    <message>
        <source>imported as events</source>
        <translation>이벤트로 가져옴</translation>
    </message>
    <message>
        <source>to import as events</source>
        <translation>이벤트로 가져올 예정</translation>
    </message>
    <message>
        <source>imported as tags</source>
        <translation>태그로 가져옴</translation>
    </message>
    <message>
        <source>to import as tags</source>
        <translation>태그로 가져올 예정</translation>
    </message>
    <message>
        <source>imported as proposals, for review</source>
        <translation>검토할 제안으로 가져옴</translation>
    </message>
    <message>
        <source>to import as proposals, for review</source>
        <translation>검토할 제안으로 가져올 예정</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>이미 있음</translation>
    </message>
    <message>
        <source>skipped by choice</source>
        <translation>선택에 따라 건너뜀</translation>
    </message>
    <message>
        <source>without a recording</source>
        <translation>녹음 없음</translation>
    </message>
    <message>
        <source>in refused files</source>
        <translation>거부된 파일에 있음</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>무시됨: %1</translation>
    </message>
    <message>
        <source>New classes: %1.</source>
        <translation>새 클래스: %1.</translation>
    </message>
    <message>
        <source>Recordings marked as checked: %1.</source>
        <translation>확인됨으로 표시된 녹음: %1개.</translation>
    </message>
    <message>
        <source>Events cut off at the end of their recording: %1.</source>
        <translation>녹음 끝에서 잘린 이벤트: %1개.</translation>
    </message>
    <message>
        <source>Events that lose their channel, because the recording has fewer: %1.</source>
        <translation>녹음의 채널 수가 적어 채널 정보를 잃는 이벤트: %1개.</translation>
    </message>
    <message>
        <source>Tags of a class that was absent from the recording until now: %1.</source>
        <translation>지금까지 녹음에 없음이던 클래스의 태그: %1개.</translation>
    </message>
    <message>
        <source>Recordings checked earlier, in which the new classes are unknown: %1. Importing their tables again checks them for these too.</source>
        <translation>이전에 확인되어 새 클래스의 유무를 알 수 없는 녹음: %1개. 해당 표를 다시 가져오면 새 클래스도 확인됨으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>행: %1.</translation>
    </message>
    <message>
        <source>Recordings that are not fully checked: %1. The format cannot say so, and readers may take their unlabelled time as free of events.</source>
        <translation>완전히 확인되지 않은 녹음: %1개. 이 형식으로는 이를 나타낼 수 없어, 읽는 쪽에서 레이블 없는 시간을 이벤트가 없는 것으로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Recordings that are split into blocks of time: %1. Only events in the blocks of this split are written, cut at their edges, and no tags.</source>
        <translation>시간 블록으로 나뉜 녹음: %1개. 이 세트의 블록에 있는 이벤트만 블록 경계에서 잘라 저장하며 태그는 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>Recordings left out, as they have no such labels and are not checked: %1.</source>
        <translation>해당 레이블이 없고 확인되지도 않아 제외된 녹음: %1개.</translation>
    </message>
    <message>
        <source>Tags left out, because the format has none: %1.</source>
        <translation>형식에 태그가 없어 제외된 태그: %1개.</translation>
    </message>
    <message>
        <source>Tags that say that a class is absent, which are not written: %1.</source>
        <translation>클래스가 없음을 나타내어 저장하지 않는 태그: %1개.</translation>
    </message>
    <message>
        <source>has no class named “%1”</source>
        <translation>이름이 “%1”인 클래스가 없습니다</translation>
    </message>
    <message>
        <source>Collecting labels</source>
        <translation>레이블 수집 중</translation>
    </message>
    <message>
        <source>has no labels to export</source>
        <translation>내보낼 레이블이 없습니다</translation>
    </message>
    <message>
        <source>has no labels of those classes, recordings or split</source>
        <translation>해당 클래스, 녹음 또는 세트의 레이블이 없습니다</translation>
    </message>
    <message>
        <source>Events: %1. Tags: %2. Recordings: %3, of which checked and empty: %4.</source>
        <translation>이벤트: %1개. 태그: %2개. 녹음: %3개(그중 확인되었고 비어 있는 녹음: %4개).</translation>
    </message>
    <message>
        <source>names no audio, and no recording is named like it</source>
        <translation>오디오 이름이 없으며 이름이 같은 녹음도 없습니다</translation>
    </message>
    <message>
        <source>the project lacks %1 of the %2 recordings named, such as “%3”</source>
        <translation>명시된 녹음 %2개 중 %1개가 프로젝트에 없습니다(예: “%3”)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>holds the labels of several recordings, so it cannot go to a single one</source>
        <translation>여러 녹음의 레이블이 들어 있어 녹음 하나에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>%1; add the audio, say which recording it is (--recording), or skip it (--skip-missing)</source>
        <translation>%1. 오디오를 추가하거나, 어느 녹음인지 지정하거나(--recording), 건너뛰세요(--skip-missing)</translation>
    </message>
    <message>
        <source>%1; add them, or skip them (--skip-missing)</source>
        <translation>%1. 녹음을 추가하거나 건너뛰세요(--skip-missing)</translation>
    </message>
    <message>
        <source>The label files have no class “%1” to map.</source>
        <translation>레이블 파일에 매핑할 “%1” 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>Thresholds chosen in the project replace the model&apos;s own for: %1.</source>
        <translation>모델의 임계값 대신 프로젝트에서 선택한 임계값을 쓰는 클래스: %1.</translation>
    </message>
    <message>
        <source>cannot be read, so its split cannot be scored</source>
        <translation>읽을 수 없어 해당 세트를 평가할 수 없습니다</translation>
    </message>
    <message>
        <source>holds no file; it should have a label table for each operating point</source>
        <translation>파일이 없습니다. 동작점마다 레이블 표가 있어야 합니다</translation>
    </message>
    <message>
        <source>has no duration for &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 길이가 없습니다</translation>
    </message>
    <message>
        <source>has several names that fit &quot;%1&quot;</source>
        <translation>&quot;%1&quot;에 맞는 이름이 여러 개입니다</translation>
    </message>
    <message>
        <source>gives &quot;%1&quot; %2 s, but its labels go on until %3 s</source>
        <translation>&quot;%1&quot;의 길이가 %2초로 되어 있지만 레이블은 %3초까지 이어집니다</translation>
    </message>
    <message>
        <source>has only tags, and PSDS needs events</source>
        <translation>태그만 있습니다. PSDS에는 이벤트가 필요합니다</translation>
    </message>
    <message>
        <source>Reading operating points</source>
        <translation>동작점 읽는 중</translation>
    </message>
    <message>
        <source>has no event with a class and a length, so there is no PSDS</source>
        <translation>클래스와 길이가 있는 이벤트가 없어 PSDS가 없습니다</translation>
    </message>
    <message>
        <source>exists and is not a model, so it will not be replaced</source>
        <translation>이미 있으며 모델이 아니므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>is a project, a model or a recording, so it will not be replaced by labels</source>
        <translation>프로젝트, 모델 또는 녹음이므로 레이블로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>cannot be fetched (%1). A folder with its model.safetensors works too.</source>
        <translation>내려받을 수 없습니다(%1). model.safetensors가 있는 폴더를 지정해도 됩니다.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 내려받는 중</translation>
    </message>
    <message>
        <source>cannot be fetched (the connection closed early)</source>
        <translation>내려받을 수 없습니다(연결이 도중에 끊어짐)</translation>
    </message>
    <message>
        <source>is not a Whisper model, which is the only kind of encoder that Earmark runs</source>
        <translation>Whisper 모델이 아닙니다. Earmark는 Whisper 인코더만 실행할 수 있습니다</translation>
    </message>
    <message>
        <source>is not a folder with the model.safetensors of a Whisper model</source>
        <translation>Whisper 모델의 model.safetensors가 있는 폴더가 아닙니다</translation>
    </message>
    <message>
        <source>Reading audio</source>
        <translation>오디오 읽는 중</translation>
    </message>
    <message>
        <source>%1: holds other audio than when it was added. If its length and rate are the same, earmark add --keep-labels accepts it; otherwise rename the file</source>
        <translation>%1: 추가할 때와 오디오가 다릅니다. 길이와 샘플링 레이트가 같으면 earmark add --keep-labels로 받아들일 수 있으며, 그렇지 않으면 파일 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>%1: shares the split of %2, which has the same audio or group</source>
        <translation>%1: 오디오나 그룹이 같은 %2의 세트를 따릅니다</translation>
    </message>
    <message>
        <source>Recordings added: %1.</source>
        <translation>추가한 녹음: %1개.</translation>
    </message>
    <message>
        <source>Found again: %1.</source>
        <translation>다시 찾음: %1개.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>이미 있음: %1개.</translation>
    </message>
    <message>
        <source>Tagged: %1.</source>
        <translation>태그됨: %1개.</translation>
    </message>
    <message>
        <source>is named like audio, where a project (NAME.earmark) is expected</source>
        <translation>프로젝트(NAME.earmark)가 필요하지만 오디오 파일 이름으로 보입니다</translation>
    </message>
    <message>
        <source>tags of a class that the project has tagged as absent</source>
        <translation>프로젝트에서 없음으로 태그한 클래스의 태그</translation>
    </message>
    <message>
        <source>detections without a class</source>
        <translation>클래스가 없는 검출 결과</translation>
    </message>
    <message>
        <source>detections without a time</source>
        <translation>시간이 없는 검출 결과</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3</source>
        <translation>“%1”: %2 또는 %3일 수 있습니다</translation>
    </message>
    <message>
        <source>has no recording named “%1”</source>
        <translation>이름이 “%1”인 녹음이 없습니다</translation>
    </message>
    <message>
        <source>is a file, not a folder</source>
        <translation>폴더가 아니라 파일입니다</translation>
    </message>
    <message>
        <source>exists, and will not be replaced; choose another folder</source>
        <translation>이미 있으며 덮어쓰지 않습니다. 다른 폴더를 선택하세요</translation>
    </message>
    <message>
        <source>has room for %1, and the scenes take %2</source>
        <translation>남은 공간은 %1이고 장면에 필요한 공간은 %2입니다</translation>
    </message>
    <message>
        <source>lies within %1, where the scenes would pass for sources</source>
        <translation>%1 안에 있어 장면이 원본 소리로 오인될 수 있습니다</translation>
    </message>
    <message>
        <source>cannot be created</source>
        <translation>만들 수 없습니다</translation>
    </message>
    <message>
        <source>Writing scenes</source>
        <translation>장면 저장 중</translation>
    </message>
    <message>
        <source>%1: files passed over, because they are in the validation or test split: %2.</source>
        <translation>%1: 검증 또는 테스트 세트에 속하여 건너뛴 파일: %2개.</translation>
    </message>
    <message>
        <source>holds no readable audio</source>
        <translation>읽을 수 있는 오디오가 없습니다</translation>
    </message>
    <message>
        <source>holds only silence</source>
        <translation>무음만 들어 있습니다</translation>
    </message>
    <message>
        <source>%1: silent files passed over: %2, such as %3.</source>
        <translation>%1: 건너뛴 무음 파일: %2개(예: %3).</translation>
    </message>
    <message>
        <source>Reading sounds</source>
        <translation>소리 읽는 중</translation>
    </message>
    <message>
        <source>the training split has no labelled event to make scenes of</source>
        <translation>학습 세트에 장면을 만들 레이블된 이벤트가 없습니다</translation>
    </message>
    <message>
        <source>The project gives the scenes no background: no sound of its training split is checked and empty for every class.</source>
        <translation>프로젝트에 장면의 배경음으로 쓸 소리가 없습니다. 학습 세트에 모든 클래스가 없다고 확인된 부분이 없습니다.</translation>
    </message>
    <message>
        <source>has no folders; put the sounds of each class in a folder of its name</source>
        <translation>폴더가 없습니다. 각 클래스의 소리를 클래스 이름의 폴더에 넣으세요</translation>
    </message>
    <message>
        <source>is neither a project nor a folder with a folder for each class</source>
        <translation>프로젝트도 아니고 클래스별 폴더가 있는 폴더도 아닙니다</translation>
    </message>
    <message>
        <source>Reading backgrounds</source>
        <translation>배경음 읽는 중</translation>
    </message>
    <message>
        <source>holds only sounds of the validation and test splits</source>
        <translation>검증 및 테스트 세트의 소리만 들어 있습니다</translation>
    </message>
    <message>
        <source>no class has a readable event that is heard alone in the training split</source>
        <translation>학습 세트에서 단독으로 들리고 읽을 수 있는 이벤트가 있는 클래스가 없습니다</translation>
    </message>
    <message>
        <source>Test recordings left out, because the model has learned from them: %1.</source>
        <translation>모델이 이미 학습하여 제외된 테스트 녹음: %1.</translation>
    </message>
    <message>
        <source>the test split has no labelled audio that the model, or the one that it started from, has not learned from</source>
        <translation>테스트 세트에 이 모델이나 그 출발점 모델이 학습하지 않은 레이블된 오디오가 없습니다</translation>
    </message>
    <message>
        <source>the %1 split has no labelled audio to score; move some labelled recordings to it</source>
        <translation>%1 세트에 평가할 레이블된 오디오가 없습니다. 레이블이 있는 녹음을 이 세트로 옮기세요</translation>
    </message>
    <message>
        <source>train</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>(클래스 없음)</translation>
    </message>
    <message>
        <source>A detector&apos;s output</source>
        <translation>검출기의 출력</translation>
    </message>
    <message>
        <source>Complete by the format&apos;s convention</source>
        <translation>형식의 관례상 빠짐없음</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>No recording has this name</source>
        <translation>이 이름의 녹음 없음</translation>
    </message>
    <message>
        <source>No recording: %1</source>
        <translation>녹음 없음: %1</translation>
    </message>
    <message>
        <source>Kept without a class</source>
        <translation>클래스 없이 유지</translation>
    </message>
    <message>
        <source>%1 (new class)</source>
        <translation>%1(새 클래스)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Audio named</source>
        <translation>명시된 오디오</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>출처 파일</translation>
    </message>
    <message>
        <source>Goes to the recording</source>
        <translation>대상 녹음</translation>
    </message>
    <message>
        <source>Class in the files</source>
        <translation>파일 내 클래스</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>변환 결과</translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation>%L1~%L2Hz</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>점수 %L1</translation>
    </message>
    <message>
        <source>No recording</source>
        <translation>녹음 없음</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>오디오</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>끝(초)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Name a Folder for the Label Files</source>
        <translation>레이블 파일을 저장할 폴더 이름 지정</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>레이블 내보내기</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>레이블 가져오기</translation>
    </message>
    <message>
        <source>Choose a Folder That Has a Folder for Each Class</source>
        <translation>클래스별 폴더가 있는 폴더 선택</translation>
    </message>
    <message>
        <source>Add and Tag by Folder</source>
        <translation>추가 및 폴더별 태그</translation>
    </message>
    <message>
        <source>Exported to %1. %2</source>
        <translation>%1에 내보냈습니다. %2</translation>
    </message>
    <message>
        <source>Collecting proposals</source>
        <translation>제안 수집 중</translation>
    </message>
    <message>
        <source>The audio cannot be read.</source>
        <translation>오디오를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>모델 선택</translation>
    </message>
    <message>
        <source>Models (*.safetensors);;All files (*)</source>
        <translation>모델 (*.safetensors);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>The details list all %1 messages.</source>
        <translation>세부 정보에서 메시지 %1개를 모두 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>밝기</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>대비</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>클래스 변경</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>이벤트 이동</translation>
    </message>
    <message>
        <source>Resize Event</source>
        <translation>이벤트 크기 조정</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>임계값 %1</translation>
    </message>
    <message>
        <source>%1 to %2 (%3 s)</source>
        <translation>%1~%2(%3초)</translation>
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
        <translation>모델의 클래스 추가</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Audio and video (*.%1);;All files (*)</source>
        <translation>오디오 및 동영상 (*.%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Choose Recordings</source>
        <translation>녹음 선택</translation>
    </message>
    <message>
        <source>Earmark projects (*.earmark)</source>
        <translation>Earmark 프로젝트 (*.earmark)</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>프로젝트 열기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>새 프로젝트</translation>
    </message>
    <message>
        <source>Demo Project</source>
        <translation>데모 프로젝트</translation>
    </message>
    <message>
        <source>Look out for a wobbly whistle: it is not an alarm.</source>
        <translation>떨리는 휘파람 소리에 주의하세요. 경보음(alarm)이 아닙니다.</translation>
    </message>
    <message>
        <source>Give the sentences in the JSON in your language, and not in English.</source>
        <translation>JSON 안의 문장을 영어 대신 사용자의 언어로 출력합니다.</translation>
    </message>
    <message>
        <source>the computer is out of memory</source>
        <translation>컴퓨터의 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the GPU is out of memory</source>
        <translation>GPU 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 항목이 없습니다</translation>
    </message>
    <message>
        <source>%1 has the wrong shape</source>
        <translation>%1 항목의 형상이 잘못되었습니다</translation>
    </message>
    <message>
        <source>%1 is missing, or has the wrong shape</source>
        <translation>%1 항목이 없거나 형상이 잘못되었습니다</translation>
    </message>
    <message>
        <source>%1 has no place in this network</source>
        <translation>%1 항목은 이 신경망에 들어갈 자리가 없습니다</translation>
    </message>
    <message>
        <source>the pretrained encoder is missing, or has the wrong width</source>
        <translation>사전 학습된 인코더가 없거나 너비가 잘못되었습니다</translation>
    </message>
    <message>
        <source>MPS cannot be used: it needs macOS and a GPU from Apple</source>
        <translation>MPS를 사용할 수 없습니다: macOS와 Apple GPU가 필요합니다</translation>
    </message>
    <message>
        <source>CUDA cannot be used: %1</source>
        <translation>CUDA를 사용할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>NVIDIA 드라이버가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the NVIDIA driver offers no GPU that this LibTorch can use</source>
        <translation>NVIDIA 드라이버에 이 LibTorch가 사용할 수 있는 GPU가 없습니다</translation>
    </message>
    <message>
        <source>%1, since the GPU cannot be used: %2</source>
        <translation>%1, GPU 사용 불가: %2</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>언어(&amp;G)</translation>
    </message>
    <message>
        <source>Takes effect when Earmark next starts</source>
        <translation>Earmark를 다음에 시작할 때 적용됩니다</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>영어 이외의 언어는 언어 모델이 번역했습니다</translation>
    </message>
    <message>
        <source>--shard takes I/N, where I counts from 1 to N, not “%1”</source>
        <translation>--shard 값은 I/N 형식이어야 하며 I는 1~N입니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>--%1 needs all shards, so give it to earmark join</source>
        <translation>--%1 옵션에는 모든 샤드가 필요하므로 earmark join에 지정하세요</translation>
    </message>
    <message>
        <source>--threshold takes CLASS=SCORE or SCORE, above 0 and at most 1, not “%1”</source>
        <translation>--threshold 값은 CLASS=SCORE 또는 SCORE 형식이어야 하며 점수는 0 초과 1 이하입니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>lies among the recordings; keep the clips somewhere else</source>
        <translation>녹음이 있는 폴더 안에 있습니다. 클립은 다른 곳에 저장하세요</translation>
    </message>
    <message>
        <source>Files that an earlier run had finished: %1.</source>
        <translation>이전 실행에서 완료한 파일: %1개.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame scores as a NumPy file.</source>
        <translation>각 녹음의 프레임 점수도 NumPy 파일로 저장합니다.</translation>
    </message>
    <message>
        <source>Also write each recording&apos;s frame embeddings as a NumPy file.</source>
        <translation>각 녹음의 프레임 임베딩도 NumPy 파일로 저장합니다.</translation>
    </message>
    <message>
        <source>Replace the threshold of one class, or of all. Can be repeated.</source>
        <translation>한 클래스 또는 모든 클래스의 임계값을 바꿉니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do only part I of N. earmark join puts the parts together.</source>
        <translation>N개의 샤드 중 I번째만 처리합니다. 샤드는 earmark join으로 합칩니다.</translation>
    </message>
    <message>
        <source>Repeat the files that an earlier run has finished.</source>
        <translation>이전 실행에서 완료한 파일도 다시 처리합니다.</translation>
    </message>
    <message>
        <source>Find events in recordings.
The format dcase-weak gives the model&apos;s tags instead. A file that cannot be read is reported, and the rest go on. Run it again to go on after an interruption.</source>
        <translation>녹음에서 이벤트를 찾습니다.
dcase-weak 형식은 이벤트 대신 모델의 태그를 출력합니다. 읽을 수 없는 파일은 알리고 나머지를 계속 처리합니다. 중단된 뒤에 다시 실행하면 이어서 처리합니다.</translation>
    </message>
    <message>
        <source>--as-labels and --as-proposals exclude each other</source>
        <translation>--as-labels와 --as-proposals는 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Import events without scores as proposals for review, not as labels.</source>
        <translation>점수가 없는 이벤트를 레이블이 아니라 검토할 제안으로 가져옵니다.</translation>
    </message>
    <message>
        <source>Put the shards of a detection together.
Each SHARD is what detect --shard was given as -o. The result is that of one run on all files.</source>
        <translation>검출의 샤드를 하나로 합칩니다.
각 SHARD는 detect --shard에 -o로 지정했던 경로입니다. 결과는 모든 파일을 한 번에 처리한 것과 같습니다.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>내 것: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>상대 것(%1): %2</translation>
    </message>
    <message>
        <source>Open disagreements: %1</source>
        <translation>미해결 불일치: %1개</translation>
    </message>
    <message>
        <source>Their labels stay out of training, scores and exports until you settle them in the window. --list prints them.</source>
        <translation>창에서 해결할 때까지 해당 레이블은 학습, 평가, 내보내기에서 제외됩니다. --list로 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>is a folder, where the name of a CSV file is expected</source>
        <translation>CSV 파일 이름이 필요하지만 폴더입니다</translation>
    </message>
    <message>
        <source>Merge other annotators&apos; copies into a project.
Authors are kept, and disagreements wait for review. All copies are merged or none, and they are not changed.</source>
        <translation>다른 작업자의 사본을 프로젝트에 병합합니다.
작성자는 유지되고 불일치는 검토 대상으로 남습니다. 사본은 모두 병합되거나 하나도 병합되지 않으며, 사본 자체는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Print the open disagreements.</source>
        <translation>미해결 불일치를 출력합니다.</translation>
    </message>
    <message>
        <source>Write the open disagreements as a CSV table.</source>
        <translation>미해결 불일치를 CSV 표로 저장합니다.</translation>
    </message>
    <message>
        <source>Say what would be merged, and leave the project as it is.</source>
        <translation>병합될 내용만 알리고 프로젝트는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>LibTorch is in %1. Models will run on %2.</source>
        <translation>LibTorch 위치: %1. 모델을 실행할 장치: %2.</translation>
    </message>
    <message>
        <source>Download LibTorch, which models need.
It goes into your cache folder, and needs neither root nor a compiler. If it is there already, this only checks that it works.</source>
        <translation>모델에 필요한 LibTorch를 다운로드합니다.
캐시 폴더에 저장되며 root 권한이나 컴파일러는 필요 없습니다. 이미 있으면 작동하는지만 확인합니다.</translation>
    </message>
    <message>
        <source>Also load the events into this project, as proposals to review.</source>
        <translation>이벤트를 이 프로젝트에도 검토할 제안으로 불러옵니다.</translation>
    </message>
    <message>
        <source>Also write each event as a WAV file, in a folder for its class.</source>
        <translation>각 이벤트를 클래스별 폴더에 WAV 파일로도 저장합니다.</translation>
    </message>
    <message>
        <source>Audio to keep on each side of a clip. The default is 0.</source>
        <translation>클립 앞뒤에 남길 오디오의 길이입니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Also write tables and plots of the events by hour and day.</source>
        <translation>시간대별, 날짜별 이벤트의 표와 그래프도 저장합니다.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks, for local time.</source>
        <translation>현지 시각이 되도록 녹음기의 시계에 이 값을 더합니다.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --%2</source>
        <translation>--%1 옵션은 --%2 옵션 없이는 효과가 없습니다</translation>
    </message>
    <message>
        <source>is a folder that you may not read</source>
        <translation>읽기 권한이 없는 폴더입니다</translation>
    </message>
    <message>
        <source>its name is not UTF-8; rename it</source>
        <translation>이름이 UTF-8이 아닙니다. 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>Reading clock times</source>
        <translation>녹음 시각을 읽는 중</translation>
    </message>
    <message>
        <source>Recordings without a clock time, which the activity leaves out: %1, such as %2.</source>
        <translation>녹음 시각이 없어 활동량에서 제외한 녹음: %1개(예: %2).</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>활동량</translation>
    </message>
    <message>
        <source>Recordings counted</source>
        <translation>집계한 녹음</translation>
    </message>
    <message>
        <source>Without a clock time</source>
        <translation>녹음 시각 없음</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Hours added to the clock</source>
        <translation>시계에 더한 시간</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>시</translation>
    </message>
    <message>
        <source>Events an hour</source>
        <translation>시간당 이벤트</translation>
    </message>
    <message>
        <source>Seconds heard</source>
        <translation>들린 시간(초)</translation>
    </message>
    <message>
        <source>Seconds recorded</source>
        <translation>녹음 시간(초)</translation>
    </message>
    <message>
        <source>The recordings are from %1 to %2, which is too long to draw. Was a recorder&apos;s clock not set?</source>
        <translation>녹음 기간(%1~%2)이 너무 길어 그릴 수 없습니다. 시계를 맞추지 않은 녹음기가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>%1 이후 일수</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>By hour of the day</source>
        <translation>시간대별</translation>
    </message>
    <message>
        <source>Events for each hour of audio, by the recorder&apos;s clock. A dash means that nothing was recorded.</source>
        <translation>녹음기의 시계를 기준으로 한 오디오 1시간당 이벤트 수입니다. 줄표는 녹음이 없음을 뜻합니다.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>날짜별</translation>
    </message>
    <message>
        <source>Events for each hour of audio. Days without a recording are left out.</source>
        <translation>오디오 1시간당 이벤트 수입니다. 녹음이 없는 날은 제외합니다.</translation>
    </message>
    <message>
        <source>By day and hour</source>
        <translation>날짜 및 시간대별</translation>
    </message>
    <message>
        <source>The figure shows the commonest classes, and the table has all. Where it is blank, nothing was recorded.</source>
        <translation>그림에는 가장 흔한 클래스만, 표에는 모든 클래스가 나옵니다. 빈 곳은 녹음이 없는 때입니다.</translation>
    </message>
    <message>
        <source>No recording has a clock time. It is read from a name such as 20240501_053000.WAV, as AudioMoths and Song Meters write it, or from a Broadcast WAV header.</source>
        <translation>녹음 시각이 있는 녹음이 없습니다. 녹음 시각은 AudioMoth와 Song Meter가 쓰는 20240501_053000.WAV 같은 이름이나 Broadcast WAV 헤더에서 읽습니다.</translation>
    </message>
    <message>
        <source>Recordings left out for lack of a clock time: %1 of %2.</source>
        <translation>녹음 시각이 없어 제외한 녹음: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>holds the arrays of another model or of another kind; choose a new folder</source>
        <translation>다른 모델 또는 다른 종류의 배열이 들어 있습니다. 새 폴더를 선택하세요</translation>
    </message>
    <message>
        <source>is shard %1, but %2 is shard %3</source>
        <translation>%1 샤드이지만 %2 쪽은 %3 샤드입니다</translation>
    </message>
    <message>
        <source>was made with another model or other settings than %1</source>
        <translation>%1 샤드와 다른 모델 또는 설정으로 만들어졌습니다</translation>
    </message>
    <message>
        <source>was made from other files than %1; run all shards again</source>
        <translation>%1 샤드와 다른 파일로 만들어졌습니다. 모든 샤드를 다시 실행하세요</translation>
    </message>
    <message>
        <source>is shard %1, which is given twice</source>
        <translation>두 번 지정된 %1 샤드입니다</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>%1 샤드가 없습니다</translation>
    </message>
    <message>
        <source>has no class “%1”; its classes are %2</source>
        <translation>“%1” 클래스가 없습니다. 있는 클래스: %2</translation>
    </message>
    <message>
        <source>Looking for recordings</source>
        <translation>녹음을 찾는 중</translation>
    </message>
    <message>
        <source>Cutting clips</source>
        <translation>클립을 자르는 중</translation>
    </message>
    <message>
        <source>Files that could not be read, or only in part: %1. They are listed in %2.</source>
        <translation>읽지 못했거나 일부만 읽은 파일: %1개. 목록은 %2 파일에 있습니다.</translation>
    </message>
    <message>
        <source>Activity by hour and day: %1</source>
        <translation>시간대별, 날짜별 활동량: %1</translation>
    </message>
    <message>
        <source>another detection is writing it</source>
        <translation>다른 검출 작업이 쓰고 있습니다</translation>
    </message>
    <message>
        <source>its folder cannot be written</source>
        <translation>상위 폴더에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>holds shard %1; each shard needs an output of its own</source>
        <translation>%1 샤드가 들어 있습니다. 샤드마다 별도의 출력이 필요합니다</translation>
    </message>
    <message>
        <source>has no journal of a detection (the hidden file %1)</source>
        <translation>검출 기록(숨김 파일 %1)이 없습니다</translation>
    </message>
    <message>
        <source>is damaged, or from another version of Earmark</source>
        <translation>손상되었거나 다른 버전의 Earmark에서 만든 것입니다</translation>
    </message>
    <message>
        <source>its detection has not ended; run it again</source>
        <translation>검출이 끝나지 않았습니다. 다시 실행하세요</translation>
    </message>
    <message>
        <source>holds files made from other audio under the name %1; choose a new folder</source>
        <translation>다른 오디오로 만든 파일이 %1 이름으로 들어 있습니다. 새 폴더를 선택하세요</translation>
    </message>
    <message>
        <source>the name of a recording is longer than the limit of %1 characters</source>
        <translation>녹음 이름이 한도인 %1자를 넘습니다</translation>
    </message>
    <message>
        <source>a recording has more than the limit of %1 tags</source>
        <translation>한 녹음의 태그가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>열이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the XML declares entities or attributes, which no label file needs</source>
        <translation>XML에 레이블 파일에는 필요 없는 엔티티 또는 속성 선언이 있습니다</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1</source>
        <translation>XML의 중첩 깊이가 한도인 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>a model holds at most %1 classes</source>
        <translation>모델의 클래스는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>an event has an impossible time, band or channel</source>
        <translation>이벤트의 시간, 대역 또는 채널 값이 올바르지 않습니다</translation>
    </message>
    <message>
        <source>the project is damaged: “%1” is missing from it, or was redefined</source>
        <translation>프로젝트가 손상되었습니다. “%1” 항목이 없거나 정의가 바뀌었습니다</translation>
    </message>
    <message>
        <source>the project is damaged: the table “%1” holds an impossible value</source>
        <translation>프로젝트가 손상되었습니다. “%1” 테이블에 올바르지 않은 값이 있습니다</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>저장 중</translation>
    </message>
    <message>
        <source>Matching recordings</source>
        <translation>녹음을 대조하는 중</translation>
    </message>
    <message>
        <source>is this same project; merge another copy of it</source>
        <translation>이 프로젝트 자체입니다. 다른 사본을 병합하세요</translation>
    </message>
    <message>
        <source>Recordings in both copies: %1</source>
        <translation>두 사본에 모두 있는 녹음: %1개</translation>
    </message>
    <message>
        <source>Recordings added: %1</source>
        <translation>추가된 녹음: %1개</translation>
    </message>
    <message>
        <source>Added recordings whose audio is not here: %1. Training needs it; add the files to reconnect them.</source>
        <translation>추가되었지만 오디오가 여기에 없는 녹음: %1개. 학습에는 오디오가 필요하므로 파일을 추가해 다시 연결하세요.</translation>
    </message>
    <message>
        <source>Their events that are known here: %1</source>
        <translation>여기에 이미 알려진 상대 이벤트: %1개</translation>
    </message>
    <message>
        <source>Their events that agree with one here, and count once: %1</source>
        <translation>내 이벤트와 일치해 한 번만 세는 상대 이벤트: %1개</translation>
    </message>
    <message>
        <source>Their events taken: %1</source>
        <translation>가져온 상대 이벤트: %1개</translation>
    </message>
    <message>
        <source>Their events held in a disagreement: %1</source>
        <translation>불일치로 보류된 상대 이벤트: %1개</translation>
    </message>
    <message>
        <source>Events here that move into a disagreement: %1</source>
        <translation>불일치로 옮겨지는 내 이벤트: %1개</translation>
    </message>
    <message>
        <source>Events here that gain a note, a band, a channel or a class: %1</source>
        <translation>메모, 대역, 채널 또는 클래스가 더해지는 내 이벤트: %1개</translation>
    </message>
    <message>
        <source>Recordings that gain checked time: %1</source>
        <translation>확인된 시간이 늘어나는 녹음: %1개</translation>
    </message>
    <message>
        <source>Tags taken: %1</source>
        <translation>가져온 태그: %1개</translation>
    </message>
    <message>
        <source>Recordings that gain a split: %1</source>
        <translation>세트가 지정되는 녹음: %1개</translation>
    </message>
    <message>
        <source>Recordings here whose split changes: %1. Disputed audio waits in test or validation.</source>
        <translation>세트가 바뀌는 내 녹음: %1개. 의견이 갈린 오디오는 테스트 또는 검증 세트에서 대기합니다.</translation>
    </message>
    <message>
        <source>Disagreements that they have settled: %1</source>
        <translation>상대가 해결한 불일치: %1개</translation>
    </message>
    <message>
        <source>New disagreements: %1</source>
        <translation>새 불일치: %1개</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2초</translation>
    </message>
    <message>
        <source>Their class “%1” is “%2” here.</source>
        <translation>상대의 “%1” 클래스는 여기서 “%2” 클래스입니다.</translation>
    </message>
    <message>
        <source>Classes added: %1</source>
        <translation>추가된 클래스: %1</translation>
    </message>
    <message>
        <source>It has nothing new.</source>
        <translation>새로운 내용이 없습니다.</translation>
    </message>
    <message>
        <source>There or not: %1</source>
        <translation>있음 또는 없음: %1</translation>
    </message>
    <message>
        <source>Different classes: %1</source>
        <translation>클래스가 다름: %1</translation>
    </message>
    <message>
        <source>Different edges: %1</source>
        <translation>경계가 다름: %1</translation>
    </message>
    <message>
        <source>A further opinion: %1</source>
        <translation>추가 의견: %1</translation>
    </message>
    <message>
        <source>In the recording or not: %1</source>
        <translation>녹음에 있음 또는 없음: %1</translation>
    </message>
    <message>
        <source>Different splits</source>
        <translation>세트가 다름</translation>
    </message>
    <message>
        <source>%1–%2 Hz</source>
        <translation>%1–%2Hz</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>작성자 %1</translation>
    </message>
    <message>
        <source>tagged as present</source>
        <translation>있음으로 태그됨</translation>
    </message>
    <message>
        <source>tagged as absent</source>
        <translation>없음으로 태그됨</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>only what another disagreement holds</source>
        <translation>다른 불일치에 포함된 내용뿐</translation>
    </message>
    <message>
        <source>checked, and found none</source>
        <translation>확인했으나 없음</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>내 것</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>상대 것</translation>
    </message>
    <message>
        <source>My authors</source>
        <translation>내 쪽 작성자</translation>
    </message>
    <message>
        <source>Their authors</source>
        <translation>상대 쪽 작성자</translation>
    </message>
    <message>
        <source>Other copy</source>
        <translation>다른 사본</translation>
    </message>
    <message>
        <source>another window or command has changed this disagreement</source>
        <translation>다른 창이나 명령이 이 불일치를 변경했습니다</translation>
    </message>
    <message>
        <source>Recordings with open disagreements, whose disputed labels are left out: %1.</source>
        <translation>미해결 불일치가 있어 해당 레이블을 제외한 녹음: %1개.</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. Run “earmark setup” once to download it. Labelling works without it.</source>
        <translation>모델에 필요한 LibTorch가 아직 설치되지 않았습니다. “earmark setup”을 한 번 실행해 다운로드하세요. 레이블 지정은 LibTorch 없이도 할 수 있습니다.</translation>
    </message>
    <message>
        <source>EARMARK_TORCH_ROOT names this folder, but LibTorch is not in its lib folder</source>
        <translation>EARMARK_TORCH_ROOT가 이 폴더를 가리키지만 그 안의 lib 폴더에 LibTorch가 없습니다</translation>
    </message>
    <message>
        <source>holds LibTorch %1, but this copy of Earmark was built for %2</source>
        <translation>LibTorch %1 버전이 들어 있지만 이 Earmark는 %2 버전용으로 빌드되었습니다</translation>
    </message>
    <message>
        <source>Unpacking LibTorch</source>
        <translation>LibTorch 압축을 푸는 중</translation>
    </message>
    <message>
        <source>LibTorch could not be downloaded (%1). It needs a network, and 9 GB free for %2.</source>
        <translation>LibTorch를 다운로드하지 못했습니다(%1). 네트워크와 %2 위치의 여유 공간 9GB가 필요합니다.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 병합</translation>
    </message>
    <message>
        <source>There are no disagreements.</source>
        <translation>불일치가 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>병합(&amp;M)</translation>
    </message>
    <message>
        <source>What merging does to this project. The other copy stays as it is.</source>
        <translation>병합이 이 프로젝트에 미치는 영향입니다. 다른 사본은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>The disagreements that are open afterwards. Until you settle one, the labels of both sides stay out of training, scores and exports.</source>
        <translation>병합 후에 남는 미해결 불일치입니다. 해결할 때까지 양쪽의 레이블은 학습, 평가, 내보내기에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Choose Another Annotator&apos;s Copy</source>
        <translation>다른 작업자의 사본 선택</translation>
    </message>
    <message>
        <source>Merged %1. Events taken: %2. New disagreements: %3.</source>
        <translation>%1 사본을 병합했습니다. 가져온 이벤트: %2개. 새 불일치: %3개.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>The variable EARMARK_AUTHOR sets your name to “%1”.</source>
        <translation>EARMARK_AUTHOR 변수로 이름이 정해져 있습니다: “%1”.</translation>
    </message>
    <message>
        <source>The author of the events that you draw, accept or import:</source>
        <translation>직접 그리거나 수락하거나 가져오는 이벤트의 작성자:</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>다운로드(&amp;D)</translation>
    </message>
    <message>
        <source>Download LibTorch</source>
        <translation>LibTorch 다운로드</translation>
    </message>
    <message>
        <source>Models need LibTorch, which is not installed yet. It is a download of about 3 GB, and takes 5.4 GB in your cache folder. Labelling works without it.

“earmark setup” does the same in a terminal.</source>
        <translation>모델에 필요한 LibTorch가 아직 설치되지 않았습니다. 다운로드 크기는 약 3GB이며 캐시 폴더에서 5.4GB를 차지합니다. 레이블 지정은 LibTorch 없이도 할 수 있습니다.

터미널에서 “earmark setup”을 실행해도 됩니다.</translation>
    </message>
    <message>
        <source>Events here that their verdicts remove: %1</source>
        <translation>상대의 판정으로 제거되는 내 이벤트: %1개</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in letter case, and stay two classes.</source>
        <translation>“%1” 클래스와 “%2” 클래스는 대소문자만 다르며 별개의 클래스로 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 (reopened)</source>
        <translation>%1(다시 열림)</translation>
    </message>
    <message>
        <source>checked, and has no such event</source>
        <translation>확인했으나 해당 이벤트 없음</translation>
    </message>
    <message>
        <source>is not part of the %1 format, which takes no title; remove all above line %2</source>
        <translation>제목을 쓸 수 없는 %1 형식에 맞지 않습니다. %2행보다 위의 내용을 모두 지우세요</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisPage</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Compute Again</source>
        <translation>다시 계산</translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or choose a model file above.</source>
        <translation>아직 모델이 없습니다. 모델을 학습하거나 위에서 모델 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>작업 중…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>Cancelled, so this is not the final result.</source>
        <translation>취소되었으므로 최종 결과가 아닙니다.</translation>
    </message>
    <message>
        <source>Nothing was computed.</source>
        <translation>계산된 내용이 없습니다.</translation>
    </message>
    <message>
        <source>The project has changed since this was computed.</source>
        <translation>계산한 후 프로젝트가 변경되었습니다.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>This could not be computed.</source>
        <translation>계산하지 못했습니다.</translation>
    </message>
    <message>
        <source> (Point here for all notes.)</source>
        <translation> (여기를 가리키면 모든 참고 사항이 표시됩니다.)</translation>
    </message>
</context>
<context>
    <name>earmark::AnalysisWindow</name>
    <message>
        <source>Export &amp;Report…</source>
        <translation>보고서 내보내기(&amp;R)…</translation>
    </message>
    <message>
        <source>Cancel the Report</source>
        <translation>보고서 취소</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>보고서 열기</translation>
    </message>
    <message>
        <source>Analysis of %1 – Earmark</source>
        <translation>%1 분석 – Earmark</translation>
    </message>
    <message>
        <source>Ctrl+Tab and Ctrl+Shift+Tab go from page to page.</source>
        <translation>Ctrl+Tab과 Ctrl+Shift+Tab으로 페이지를 이동합니다.</translation>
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
        <translation>학습</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>모델(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translation>세트(&amp;S):</translation>
    </message>
    <message>
        <source>Go to the &amp;Timeline</source>
        <translation>타임라인으로 이동(&amp;T)</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>해당 녹음은 더 이상 프로젝트에 없습니다.</translation>
    </message>
    <message>
        <source>The timeline shows %1 at %2 s.</source>
        <translation>타임라인에 %1의 %2초 지점을 표시했습니다.</translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation>“%1” 폴더를 만들 위치</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>보고서 작성 중…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>작성 완료: %1</translation>
    </message>
    <message>
        <source>No Report Was Written</source>
        <translation>보고서가 작성되지 않음</translation>
    </message>
</context>
<context>
    <name>earmark::AnnotatorsPage</name>
    <message>
        <source>W&amp;hole recordings</source>
        <translation>녹음 전체(&amp;H)</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Where a person has no checked time of their own, take it that they have looked at all of each recording in which they have an event.</source>
        <translation>본인이 확인한 시간이 없는 사람은 자신의 이벤트가 있는 각 녹음의 전체를 살펴본 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>By C&amp;lass</source>
        <translation>클래스별(&amp;L)</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>행렬(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;ference:</source>
        <translation>기준(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>비교 대상(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>다른 파일(&amp;O)…</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>세그먼트(&amp;G):</translation>
    </message>
    <message>
        <source>Another Project or Label File</source>
        <translation>다른 프로젝트 또는 레이블 파일</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>모든 레이블</translation>
    </message>
    <message>
        <source>Choose two different authors above, or another file.</source>
        <translation>위에서 서로 다른 작성자 두 명이나 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>This project&apos;s events do not have two authors. Press Other File to compare them with another project or a label file of the same recordings.</source>
        <translation>이 프로젝트의 이벤트는 작성자가 두 명 미만입니다. ‘다른 파일’을 눌러 같은 녹음의 다른 프로젝트나 레이블 파일과 비교하세요.</translation>
    </message>
</context>
<context>
    <name>earmark::BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
</context>
<context>
    <name>earmark::BandCommands</name>
    <message>
        <source>&amp;Give Events the Band</source>
        <translation>이벤트에 대역 적용(&amp;G)</translation>
    </message>
    <message>
        <source>Give the selected events the band of the selected rectangle, or of the latest one</source>
        <translation>선택한 사각형 또는 가장 최근 사각형의 대역을 선택한 이벤트에 적용합니다</translation>
    </message>
    <message>
        <source>Set Band</source>
        <translation>대역 설정</translation>
    </message>
    <message>
        <source>&amp;Remove Band</source>
        <translation>대역 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Take the band away from the selected rectangle, or else from the selected events</source>
        <translation>선택한 사각형에서, 사각형이 없으면 선택한 이벤트에서 대역을 제거합니다</translation>
    </message>
    <message>
        <source>Remove Band</source>
        <translation>대역 제거</translation>
    </message>
    <message>
        <source>Raise Band</source>
        <translation>대역 올리기</translation>
    </message>
    <message>
        <source>Lower Band</source>
        <translation>대역 내리기</translation>
    </message>
    <message>
        <source>Raise Top of Band</source>
        <translation>대역 상한 올리기</translation>
    </message>
    <message>
        <source>Lower Top of Band</source>
        <translation>대역 상한 내리기</translation>
    </message>
    <message>
        <source>Raise Bottom of Band</source>
        <translation>대역 하한 올리기</translation>
    </message>
    <message>
        <source>Lower Bottom of Band</source>
        <translation>대역 하한 내리기</translation>
    </message>
    <message>
        <source>Nudge the band of the selected range or events, or start one</source>
        <translation>선택한 범위나 이벤트의 대역을 미세 조정하거나 새로 만듭니다</translation>
    </message>
    <message>
        <source>Nudge Band</source>
        <translation>대역 미세 조정</translation>
    </message>
</context>
<context>
    <name>earmark::CandidateGrid</name>
    <message>
        <source>Candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>%1  not %2</source>
        <translation>%1  %2 아님</translation>
    </message>
    <message>
        <source>%1  is %2</source>
        <translation>%1  %2임</translation>
    </message>
</context>
<context>
    <name>earmark::CheckCommands</name>
    <message>
        <source>&amp;Mark as Checked</source>
        <translation>확인됨으로 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Mark Checked</source>
        <translation>확인 표시</translation>
    </message>
    <message>
        <source>Say that every sound is labelled in the selected range, or else in the view</source>
        <translation>선택한 범위(없으면 보이는 범위)의 모든 소리에 레이블을 지정했다고 표시합니다</translation>
    </message>
    <message>
        <source>Mark as Unc&amp;hecked</source>
        <translation>미확인으로 표시(&amp;H)</translation>
    </message>
    <message>
        <source>Make the selected range, or else the view, unknown again outside its events</source>
        <translation>선택한 범위(없으면 보이는 범위)에서 이벤트 밖의 시간을 알 수 없음으로 되돌립니다</translation>
    </message>
    <message>
        <source>Mark as Checked for “%1” Only</source>
        <translation>“%1”만 확인됨으로 표시</translation>
    </message>
    <message>
        <source>Mark as Unchecked for “%1” Only</source>
        <translation>“%1”만 미확인으로 표시</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>all %L1 classes</source>
        <translation>전체 클래스 %L1개</translation>
    </message>
    <message>
        <source>Open proposals rejected by this: %L1.</source>
        <translation>이로써 거부된 미검토 제안: %L1개.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as checked for %2.</source>
        <translation>선택한 범위(%1)를 %2에 대해 확인됨으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Marked the selection, %1, as unchecked for %2.</source>
        <translation>선택한 범위(%1)를 %2에 대해 미확인으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as checked for %2.</source>
        <translation>보이는 범위(%1)를 %2에 대해 확인됨으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Marked the view, %1, as unchecked for %2.</source>
        <translation>보이는 범위(%1)를 %2에 대해 미확인으로 표시했습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ChildJob</name>
    <message>
        <source>Another program stopped the job.</source>
        <translation>다른 프로그램이 작업을 중지했습니다.</translation>
    </message>
    <message>
        <source>The job ended unexpectedly, perhaps for lack of memory. %1</source>
        <translation>작업이 예기치 않게 종료되었습니다. 메모리 부족 때문일 수 있습니다. %1</translation>
    </message>
</context>
<context>
    <name>earmark::ChoicePage</name>
    <message>
        <source>&amp;Assign</source>
        <translation>지정(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>초기화(&amp;T)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Only &amp;problems</source>
        <translation>문제만(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a class, or type a new name</source>
        <translation>클래스 선택 또는 새 이름 입력</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>이름의 일부 입력</translation>
    </message>
    <message>
        <source>Selected rows:</source>
        <translation>선택한 행:</translation>
    </message>
    <message>
        <source>Nothing fits the filter.</source>
        <translation>필터에 맞는 항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassChooser</name>
    <message>
        <source>All classes</source>
        <translation>모든 클래스</translation>
    </message>
</context>
<context>
    <name>earmark::ClassCommands</name>
    <message>
        <source>&amp;Label Selection</source>
        <translation>선택 영역에 레이블 지정(&amp;L)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블 지정</translation>
    </message>
    <message>
        <source>Make the selected range an event, or the rectangle a box, of the current class</source>
        <translation>선택한 범위를 현재 클래스의 이벤트로, 사각형은 상자로 만듭니다</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>소리 이름 지정</translation>
    </message>
    <message>
        <source>Add Po&amp;int</source>
        <translation>점 추가(&amp;I)</translation>
    </message>
    <message>
        <source>Add a point of the current class at the playhead, or else at the cursor</source>
        <translation>재생 위치(없으면 커서)에 현재 클래스의 점을 추가합니다</translation>
    </message>
    <message>
        <source>Add &amp;Class…</source>
        <translation>클래스 추가(&amp;C)…</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>클래스 추가</translation>
    </message>
    <message>
        <source>Add a kind of sound to label</source>
        <translation>레이블을 지정할 소리의 종류를 추가합니다</translation>
    </message>
    <message>
        <source>Pic&amp;k Class</source>
        <translation>클래스 선택(&amp;K)</translation>
    </message>
    <message>
        <source>Make this the current class, and give it to the selection</source>
        <translation>현재 클래스로 설정하고 선택 항목에 적용합니다</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>클래스 %1</translation>
    </message>
    <message>
        <source>&amp;Find Class…</source>
        <translation>클래스 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Find or add a class by name, and give it to the selection</source>
        <translation>이름으로 클래스를 찾거나 추가하여 선택 항목에 적용합니다</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>클래스 선택</translation>
    </message>
    <message>
        <source>&amp;Previous Class</source>
        <translation>이전 클래스(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Class</source>
        <translation>다음 클래스(&amp;N)</translation>
    </message>
    <message>
        <source>Change the current class, and nothing else</source>
        <translation>현재 클래스만 바꿉니다</translation>
    </message>
    <message>
        <source>S&amp;ticky Label</source>
        <translation>레이블 고정(&amp;T)</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Label each drag at once with the current class</source>
        <translation>드래그할 때마다 바로 현재 클래스로 레이블을 지정합니다</translation>
    </message>
    <message>
        <source>Change Class</source>
        <translation>클래스 변경</translation>
    </message>
    <message>
        <source>Events changed to “%1”: %2.</source>
        <translation>“%1” 클래스로 변경한 이벤트: %2개.</translation>
    </message>
    <message>
        <source>Name of the sound, such as “dog bark”:</source>
        <translation>소리 이름(예: “개 짖는 소리”):</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>No class was added, because a class needs a name.</source>
        <translation>이름이 없어 클래스를 추가하지 않았습니다.</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class…</source>
        <translation>클래스 변경(&amp;G)…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Class</source>
        <translation>클래스 변경(&amp;G)</translation>
    </message>
</context>
<context>
    <name>earmark::ClassModel</name>
    <message>
        <source>present</source>
        <translation>있음</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>태그 없음</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Events here</source>
        <translation>이 녹음의 이벤트</translation>
    </message>
    <message>
        <source>Recording&apos;s tag</source>
        <translation>녹음의 태그</translation>
    </message>
    <message>
        <source>Whether the class is anywhere in this recording. Each click goes on: present, absent, no tag.</source>
        <translation>이 녹음의 어딘가에 해당 클래스가 있는지를 나타냅니다. 클릭할 때마다 있음, 없음, 태그 없음 순으로 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPanel</name>
    <message>
        <source>No classes yet.
Add one for each kind of sound.</source>
        <translation>아직 클래스가 없습니다.
소리 종류마다 하나씩 추가하세요.</translation>
    </message>
    <message>
        <source>&amp;Rename Class…</source>
        <translation>클래스 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Change Class C&amp;olour…</source>
        <translation>클래스 색상 변경(&amp;O)…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>&amp;Merge Class into Another…</source>
        <translation>다른 클래스에 병합(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>&amp;Delete Class…</source>
        <translation>클래스 삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>&amp;Tag Recording: Present, Absent, None</source>
        <translation>녹음 태그: 있음, 없음, 해제(&amp;T)</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>클래스 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>이름:</translation>
    </message>
    <message>
        <source>Class Colour</source>
        <translation>클래스 색상</translation>
    </message>
    <message>
        <source>Change Class Colour</source>
        <translation>클래스 색상 변경</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>클래스 병합</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>클래스 삭제</translation>
    </message>
    <message>
        <source>Delete “%1” with its events, tags and checked time in all recordings?</source>
        <translation>모든 녹음에서 “%1” 클래스와 그 이벤트, 태그, 확인된 시간을 삭제하시겠습니까?</translation>
    </message>
</context>
<context>
    <name>earmark::ClassPicker</name>
    <message>
        <source>Type to find or add a class</source>
        <translation>찾거나 추가할 클래스 입력</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>클래스 이름</translation>
    </message>
    <message>
        <source>Matching classes</source>
        <translation>일치하는 클래스</translation>
    </message>
    <message>
        <source>Add the class “%1”</source>
        <translation>“%1” 클래스 추가</translation>
    </message>
</context>
<context>
    <name>earmark::ClassScoresPanel</name>
    <message>
        <source>Overall F1: %1.</source>
        <translation>전체 F1: %1.</translation>
    </message>
    <message>
        <source>Tag F1: %1.</source>
        <translation>태그 F1: %1.</translation>
    </message>
    <message>
        <source>Accuracy: %1.</source>
        <translation>정확도: %1.</translation>
    </message>
    <message>
        <source>Recordings scored: %1.</source>
        <translation>평가한 녹음: %1개.</translation>
    </message>
    <message>
        <source>Validation split</source>
        <translation>검증 세트</translation>
    </message>
    <message>
        <source>Test split</source>
        <translation>테스트 세트</translation>
    </message>
    <message>
        <source>Training split</source>
        <translation>학습 세트</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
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
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Tag F1</source>
        <translation>태그 F1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>The area under the ROC curve of the frame scores: 0.5 is chance, 1 is perfect.
A class that is never present, or never absent, has none.</source>
        <translation>프레임 점수의 ROC 곡선 아래 면적입니다. 0.5는 우연 수준, 1은 완벽을 뜻합니다.
있음이나 없음 중 한쪽이 전혀 없는 클래스에는 값이 없습니다.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments.</source>
        <translation>50ms 세그먼트 기준 백분율입니다.</translation>
    </message>
    <message>
        <source>In percent, over whole recordings: whether the class is anywhere in each.</source>
        <translation>녹음 전체 기준 백분율로, 각 녹음의 어딘가에 해당 클래스가 있는지를 평가합니다.</translation>
    </message>
    <message>
        <source>Scoring was cancelled.</source>
        <translation>평가가 취소되었습니다.</translation>
    </message>
    <message>
        <source>Train a model to see how well it finds each class.</source>
        <translation>모델을 학습하면 각 클래스를 얼마나 잘 찾는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Press Score to see how well the model finds each class.</source>
        <translation>‘평가’를 누르면 모델이 각 클래스를 얼마나 잘 찾는지 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>모델 불러오는 중</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>점수 없음</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>평가</translation>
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
        <translation>레시피 비교</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>파일 보기(&amp;F)</translation>
    </message>
    <message>
        <source>This is the last comparison of this project.</source>
        <translation>이 프로젝트의 마지막 비교 결과입니다.</translation>
    </message>
    <message>
        <source>Tick at least one recipe.</source>
        <translation>레시피를 하나 이상 체크하세요.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>The table and the figure follow when all runs have ended.</source>
        <translation>모든 실행이 끝나면 표와 그림이 표시됩니다.</translation>
    </message>
    <message>
        <source>The active model stays as it is. If you stop, finished runs are kept.</source>
        <translation>활성 모델은 바뀌지 않습니다. 중지해도 완료된 실행은 보존됩니다.</translation>
    </message>
    <message>
        <source>The comparison was stopped. Compare goes on where it left off.</source>
        <translation>비교가 중지되었습니다. ‘비교’를 누르면 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>The table and the figure are saved in %1.</source>
        <translation>표와 그림이 %1에 저장되었습니다.</translation>
    </message>
    <message>
        <source>The comparison has failed.</source>
        <translation>비교에 실패했습니다.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>비교(&amp;M)</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonForm</name>
    <message>
        <source>Recipes</source>
        <translation>레시피</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>This project&apos;s training events</source>
        <translation>이 프로젝트의 학습 이벤트</translation>
    </message>
    <message>
        <source>A folder that has a folder of sounds for each class.</source>
        <translation>클래스별 소리 폴더가 들어 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>Test split, to report</source>
        <translation>테스트 세트(결과 보고용)</translation>
    </message>
    <message>
        <source>Validation split, to choose a recipe</source>
        <translation>검증 세트(레시피 선택용)</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Sounds</source>
        <translation>소리 폴더 선택</translation>
    </message>
    <message>
        <source>For all recipes</source>
        <translation>모든 레시피 공통</translation>
    </message>
    <message>
        <source>S&amp;eeds:</source>
        <translation>시드 수(&amp;E):</translation>
    </message>
    <message>
        <source>S&amp;teps of each stage:</source>
        <translation>단계별 스텝 수(&amp;T):</translation>
    </message>
    <message>
        <source>Sounds for pre-training:</source>
        <translation>사전 학습용 소리:</translation>
    </message>
    <message>
        <source>Sc&amp;ore on:</source>
        <translation>평가 대상(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation>장치(&amp;D):</translation>
    </message>
</context>
<context>
    <name>earmark::ComparisonView</name>
    <message>
        <source>Compare trains each ticked recipe once for each seed, and then shows their scores and how soon they converge.</source>
        <translation>‘비교’를 누르면 체크한 레시피를 시드마다 한 번씩 학습한 후 점수와 수렴 속도를 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionPage</name>
    <message>
        <source>Se&amp;gments:</source>
        <translation>세그먼트(&amp;G):</translation>
    </message>
</context>
<context>
    <name>earmark::ConfusionView</name>
    <message>
        <source>That cell is empty.</source>
        <translation>이 셀은 비어 있습니다.</translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or a row of its table.</source>
        <translation>행렬의 셀이나 표의 행을 선택하세요.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4. The longest first</source>
        <translation>%1: %2. %3: %4. 긴 순서</translation>
    </message>
</context>
<context>
    <name>earmark::CursorCommands</name>
    <message>
        <source>&amp;Start Selection Here</source>
        <translation>여기서 선택 시작(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End Selection Here</source>
        <translation>여기서 선택 끝내기(&amp;E)</translation>
    </message>
    <message>
        <source>Put this edge of the selection at the playhead, or else at the cursor</source>
        <translation>선택 영역의 이쪽 경계를 재생 위치(없으면 커서)에 둡니다</translation>
    </message>
    <message>
        <source>The selection starts at %1. Now set its end.</source>
        <translation>선택 영역이 %1에서 시작합니다. 이제 끝을 지정하세요.</translation>
    </message>
    <message>
        <source>The selection ends at %1. Now set its start.</source>
        <translation>선택 영역이 %1에서 끝납니다. 이제 시작을 지정하세요.</translation>
    </message>
    <message>
        <source>Move Cursor Left</source>
        <translation>커서를 왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Extend Selection Left</source>
        <translation>선택 영역을 왼쪽으로 확장</translation>
    </message>
    <message>
        <source>Move Cursor Right</source>
        <translation>커서를 오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Extend Selection Right</source>
        <translation>선택 영역을 오른쪽으로 확장</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Left</source>
        <translation>커서를 왼쪽으로 1픽셀 이동</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Left</source>
        <translation>선택 영역을 왼쪽으로 1픽셀 확장</translation>
    </message>
    <message>
        <source>Move Cursor a Pixel Right</source>
        <translation>커서를 오른쪽으로 1픽셀 이동</translation>
    </message>
    <message>
        <source>Extend Selection a Pixel Right</source>
        <translation>선택 영역을 오른쪽으로 1픽셀 확장</translation>
    </message>
    <message>
        <source>Move Cursor to the Start</source>
        <translation>커서를 처음으로 이동</translation>
    </message>
    <message>
        <source>Extend Selection to the Start</source>
        <translation>선택 영역을 처음까지 확장</translation>
    </message>
    <message>
        <source>Move Cursor to the End</source>
        <translation>커서를 끝으로 이동</translation>
    </message>
    <message>
        <source>Extend Selection to the End</source>
        <translation>선택 영역을 끝까지 확장</translation>
    </message>
</context>
<context>
    <name>earmark::CursorReadout</name>
    <message>
        <source>Time, frequency and level under the pointer</source>
        <translation>포인터 위치의 시간, 주파수, 레벨</translation>
    </message>
</context>
<context>
    <name>earmark::CurvePlot</name>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1(%)</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>학습 손실</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>검증 손실</translation>
    </message>
    <message>
        <source>Validation F1</source>
        <translation>검증 F1</translation>
    </message>
</context>
<context>
    <name>earmark::CurvesPage</name>
    <message>
        <source>AUC %1, average precision %2. No frame reaches the threshold.</source>
        <translation>AUC %1, 평균 정밀도 %2. 임계값에 도달하는 프레임이 없습니다.</translation>
    </message>
    <message>
        <source>AUC %1, average precision %2. At the dot, %3, recall is %4%, precision %5% and the false positive rate %6%, over frames and before the median filter.</source>
        <translation>AUC %1, 평균 정밀도 %2. 점(%3)에서 재현율은 %4%, 정밀도는 %5%, 위양성률은 %6%입니다(중앙값 필터 적용 전 프레임 기준).</translation>
    </message>
    <message>
        <source>the chosen threshold</source>
        <translation>선택한 임계값</translation>
    </message>
    <message>
        <source>the model&apos;s own threshold</source>
        <translation>모델의 원래 임계값</translation>
    </message>
    <message>
        <source>Use the Model&apos;s &amp;Own</source>
        <translation>모델의 원래 값 사용(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>클래스(&amp;C):</translation>
    </message>
    <message>
        <source>T&amp;hreshold:</source>
        <translation>임계값(&amp;H):</translation>
    </message>
    <message>
        <source>A dot marks each class&apos;s threshold. Click a curve to see that class alone.</source>
        <translation>점은 각 클래스의 임계값을 나타냅니다. 곡선을 클릭하면 해당 클래스만 표시됩니다.</translation>
    </message>
    <message>
        <source>Click a point to make its score the threshold.</source>
        <translation>점을 클릭하면 그 점수가 임계값이 됩니다.</translation>
    </message>
    <message>
        <source>Of the chosen class, for this model.</source>
        <translation>이 모델에서 선택한 클래스의 임계값입니다.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionDialog</name>
    <message>
        <source>Detect in Folders</source>
        <translation>폴더에서 검출</translation>
    </message>
    <message>
        <source>Show &amp;Files</source>
        <translation>파일 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Load as &amp;Proposals</source>
        <translation>제안으로 불러오기(&amp;P)</translation>
    </message>
    <message>
        <source>Adds the recordings with events to this project, for you to review them.</source>
        <translation>검토할 수 있도록 이벤트가 있는 녹음을 이 프로젝트에 추가합니다.</translation>
    </message>
    <message>
        <source>Detect runs the model on every recording. Files that it has finished before are not repeated.</source>
        <translation>“검출”을 누르면 모든 녹음에 모델을 실행합니다. 이미 완료한 파일은 다시 처리하지 않습니다.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>The results follow when all files are done.</source>
        <translation>모든 파일이 끝나면 결과가 표시됩니다.</translation>
    </message>
    <message>
        <source>You can close this dialog and work on. If you stop or quit, finished files are kept.</source>
        <translation>이 대화 상자를 닫고 계속 작업해도 됩니다. 중지하거나 종료해도 완료한 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>The detection was stopped. Detect goes on where it left off.</source>
        <translation>검출을 중지했습니다. “검출”을 누르면 멈춘 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>The detection has failed: %1</source>
        <translation>검출에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>The results cannot be read.</source>
        <translation>결과를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Load as Proposals</source>
        <translation>제안으로 불러오기</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>검출(&amp;D)</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionForm</name>
    <message>
        <source>The thresholds that you have chosen for it in this project apply.</source>
        <translation>이 프로젝트에서 이 모델에 대해 선택한 임계값이 적용됩니다.</translation>
    </message>
    <message>
        <source>An AudioMoth&apos;s clock usually shows UTC. This turns it into local time.</source>
        <translation>AudioMoth의 시계는 보통 UTC입니다. 이 값으로 현지 시각으로 바꿉니다.</translation>
    </message>
    <message>
        <source>&amp;Hours to add to the clock:</source>
        <translation>시계에 더할 시간(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>모델(&amp;M):</translation>
    </message>
    <message>
        <source>F&amp;olders:</source>
        <translation>폴더(&amp;O):</translation>
    </message>
    <message>
        <source>Results &amp;in:</source>
        <translation>결과 폴더(&amp;I):</translation>
    </message>
    <message>
        <source>Forma&amp;t:</source>
        <translation>형식(&amp;T):</translation>
    </message>
    <message>
        <source>Also write:</source>
        <translation>함께 저장:</translation>
    </message>
    <message>
        <source>Add a folder of recordings. All folders below it are searched too.</source>
        <translation>녹음 폴더를 추가하세요. 모든 하위 폴더도 함께 검색합니다.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Recordings</source>
        <translation>녹음 폴더 선택</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>결과 폴더 선택</translation>
    </message>
    <message>
        <source>Activit&amp;y report</source>
        <translation>활동량 보고서(&amp;Y)</translation>
    </message>
    <message>
        <source>A c&amp;lip of each event</source>
        <translation>이벤트별 클립(&amp;L)</translation>
    </message>
    <message>
        <source>Frame scor&amp;es</source>
        <translation>프레임 점수(&amp;E)</translation>
    </message>
    <message>
        <source>Embeddin&amp;gs</source>
        <translation>임베딩(&amp;G)</translation>
    </message>
    <message>
        <source>Choose a model, or train one first.</source>
        <translation>모델을 선택하거나 먼저 학습하세요.</translation>
    </message>
    <message>
        <source>Add a folder of recordings.</source>
        <translation>녹음 폴더를 추가하세요.</translation>
    </message>
    <message>
        <source>Choose a folder for the results.</source>
        <translation>결과를 저장할 폴더를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>earmark::DetectionView</name>
    <message>
        <source>Reading the results…</source>
        <translation>결과를 읽는 중…</translation>
    </message>
    <message>
        <source>Every file was read to its end.</source>
        <translation>모든 파일을 끝까지 읽었습니다.</translation>
    </message>
    <message>
        <source>Not read in full (%L1)</source>
        <translation>끝까지 읽지 못함(%L1)</translation>
    </message>
</context>
<context>
    <name>earmark::DeviceOutput</name>
    <message>
        <source>No audio output was found. Connect speakers or headphones, and play again.</source>
        <translation>오디오 출력 장치를 찾지 못했습니다. 스피커나 헤드폰을 연결하고 다시 재생하세요.</translation>
    </message>
    <message>
        <source>The audio output “%1” does not work.</source>
        <translation>“%1” 오디오 출력 장치가 작동하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::DisagreementsPanel</name>
    <message>
        <source>Next Disagr&amp;eement</source>
        <translation>다음 불일치(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>내 것 유지</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>상대 것 채택</translation>
    </message>
    <message>
        <source>Keep B&amp;oth</source>
        <translation>둘 다 유지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>All disagreements are settled.</source>
        <translation>모든 불일치를 해결했습니다.</translation>
    </message>
    <message>
        <source>Settled: %1.</source>
        <translation>해결함: %1.</translation>
    </message>
    <message>
        <source>No disagreement is open.
They come from merging another annotator&apos;s copy, in the File menu.</source>
        <translation>미해결 불일치가 없습니다.
불일치는 파일 메뉴에서 다른 작업자의 사본을 병합할 때 생깁니다.</translation>
    </message>
    <message>
        <source>The first %1 open disagreements. %2 plays the next.</source>
        <translation>미해결 불일치 중 처음 %1개입니다. %2 키로 다음 항목을 재생합니다.</translation>
    </message>
    <message>
        <source>Open disagreements: %1. %2 plays the next.</source>
        <translation>미해결 불일치: %1개. %2 키로 다음 항목을 재생합니다.</translation>
    </message>
    <message>
        <source>Mine: %1</source>
        <translation>내 것: %1</translation>
    </message>
    <message>
        <source>Theirs (%1): %2</source>
        <translation>상대 것(%1): %2</translation>
    </message>
</context>
<context>
    <name>earmark::DisplayCommands</name>
    <message>
        <source>&amp;Waveform</source>
        <translation>파형(&amp;W)</translation>
    </message>
    <message>
        <source>Show or hide the waveform</source>
        <translation>파형을 표시하거나 숨깁니다</translation>
    </message>
    <message>
        <source>Frequency S&amp;cale</source>
        <translation>주파수 척도(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Linear Scale</source>
        <translation>선형 척도(&amp;L)</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Give each hertz the same height</source>
        <translation>모든 헤르츠를 같은 높이로 표시합니다</translation>
    </message>
    <message>
        <source>L&amp;ogarithmic Scale</source>
        <translation>로그 척도(&amp;O)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Give each octave the same height</source>
        <translation>모든 옥타브를 같은 높이로 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Mel Scale</source>
        <translation>멜 척도(&amp;M)</translation>
    </message>
    <message>
        <source>Mel</source>
        <translation>멜</translation>
    </message>
    <message>
        <source>Space frequencies as the models do</source>
        <translation>모델과 같은 간격으로 주파수를 배치합니다</translation>
    </message>
    <message>
        <source>&amp;Next Scale</source>
        <translation>다음 척도(&amp;N)</translation>
    </message>
    <message>
        <source>Go through the linear, logarithmic and mel scales</source>
        <translation>선형, 로그, 멜 척도를 차례로 전환합니다</translation>
    </message>
    <message>
        <source>Window Si&amp;ze</source>
        <translation>윈도 크기(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Automatic Window Size</source>
        <translation>자동 윈도 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Follow the rate and the zoom</source>
        <translation>샘플링 레이트와 확대 배율에 맞춥니다</translation>
    </message>
    <message>
        <source>Window of %1 Samples</source>
        <translation>%1샘플 윈도</translation>
    </message>
    <message>
        <source>A longer window is sharper in frequency, and a shorter one in time</source>
        <translation>윈도가 길면 주파수가, 짧으면 시간이 더 선명해집니다</translation>
    </message>
    <message>
        <source>Colo&amp;urs</source>
        <translation>색상(&amp;U)</translation>
    </message>
    <message>
        <source>Draw the spectrogram in these colours</source>
        <translation>스펙트로그램을 이 색상으로 그립니다</translation>
    </message>
    <message>
        <source>&amp;Heat Colours</source>
        <translation>불꽃 색상(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Sea Colours</source>
        <translation>바다 색상(&amp;S)</translation>
    </message>
    <message>
        <source>Grey on &amp;Black</source>
        <translation>검은 바탕에 회색(&amp;B)</translation>
    </message>
    <message>
        <source>Grey on &amp;White</source>
        <translation>흰 바탕에 회색(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Brightness and Contrast</source>
        <translation>밝기 및 대비(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Less Brightness</source>
        <translation>밝기 낮추기(&amp;L)</translation>
    </message>
    <message>
        <source>Hide faint sounds</source>
        <translation>희미한 소리를 숨깁니다</translation>
    </message>
    <message>
        <source>More &amp;Brightness</source>
        <translation>밝기 높이기(&amp;B)</translation>
    </message>
    <message>
        <source>Show fainter sounds</source>
        <translation>더 희미한 소리까지 표시합니다</translation>
    </message>
    <message>
        <source>L&amp;ess Contrast</source>
        <translation>대비 낮추기(&amp;E)</translation>
    </message>
    <message>
        <source>Spread the colours over more decibels</source>
        <translation>색상을 더 넓은 데시벨 범위에 배분합니다</translation>
    </message>
    <message>
        <source>More &amp;Contrast</source>
        <translation>대비 높이기(&amp;C)</translation>
    </message>
    <message>
        <source>Spread the colours over fewer decibels</source>
        <translation>색상을 더 좁은 데시벨 범위에 배분합니다</translation>
    </message>
    <message>
        <source>&amp;Automatic Brightness and Contrast</source>
        <translation>자동 밝기 및 대비(&amp;A)</translation>
    </message>
    <message>
        <source>Let the recording&apos;s levels set brightness and contrast</source>
        <translation>녹음의 레벨에 맞춰 밝기와 대비를 정합니다</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>채널(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Next Channel</source>
        <translation>다음 채널(&amp;N)</translation>
    </message>
    <message>
        <source>Go through the channels and their mean</source>
        <translation>각 채널과 채널 평균을 차례로 전환합니다</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>&amp;Mean of All Channels</source>
        <translation>모든 채널의 평균(&amp;M)</translation>
    </message>
    <message>
        <source>Ch. %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Show, play and label this</source>
        <translation>이 채널을 표시, 재생하고 레이블을 지정합니다</translation>
    </message>
    <message>
        <source>Frequency scale</source>
        <translation>주파수 척도</translation>
    </message>
    <message>
        <source>The channel to show, play and label</source>
        <translation>표시, 재생하고 레이블을 지정할 채널</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Brightness, contrast, colours and window size</source>
        <translation>밝기, 대비, 색상, 윈도 크기</translation>
    </message>
</context>
<context>
    <name>earmark::Document</name>
    <message>
        <source>Undone: %1.</source>
        <translation>실행 취소: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>다시 실행: %1.</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>클래스 추가</translation>
    </message>
    <message>
        <source>Draw Event</source>
        <translation>이벤트 그리기</translation>
    </message>
    <message>
        <source>Change Threshold</source>
        <translation>임계값 변경</translation>
    </message>
    <message>
        <source>Change Tag</source>
        <translation>태그 변경</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>거부</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>확인됨으로 표시</translation>
    </message>
    <message>
        <source>Mark as Unchecked</source>
        <translation>미확인으로 표시</translation>
    </message>
</context>
<context>
    <name>earmark::DoubtsPanel</name>
    <message>
        <source>Next &amp;Doubted Label</source>
        <translation>다음 의심 레이블(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep the La&amp;bel</source>
        <translation>레이블 유지</translation>
    </message>
    <message>
        <source>&amp;Agree with the Model</source>
        <translation>모델에 동의</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>비교 중</translation>
    </message>
    <message>
        <source>Keep Label</source>
        <translation>레이블 유지</translation>
    </message>
    <message>
        <source>Kept the label. It will not be listed again.</source>
        <translation>레이블을 유지했습니다. 다시 목록에 나타나지 않습니다.</translation>
    </message>
    <message>
        <source>Agree with the Model</source>
        <translation>모델에 동의</translation>
    </message>
    <message>
        <source>The label there is now %1.</source>
        <translation>이제 그곳의 레이블은 %1입니다.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Labelled %1, heard %2</source>
        <translation>레이블 %1, 모델 판단 %2</translation>
    </message>
    <message>
        <source>Train a model to see the labels that it disagrees with.</source>
        <translation>모델을 학습하면 모델의 판단과 다른 레이블을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Comparing the labels with the model…</source>
        <translation>레이블을 모델과 비교하는 중…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 키를 누르면 다시 시도합니다.</translation>
    </message>
    <message>
        <source>The model doubts none of your labels.
It does not look at the test split.</source>
        <translation>모델이 의심하는 레이블이 없습니다.
테스트 세트는 살펴보지 않습니다.</translation>
    </message>
    <message>
        <source>The strongest doubt first. %1 plays the next, %2 keeps the label, and %3 agrees with the model.</source>
        <translation>의심이 강한 순서입니다. %1 키는 다음 재생, %2 키는 레이블 유지, %3 키는 모델에 동의입니다.</translation>
    </message>
</context>
<context>
    <name>earmark::EditCommands</name>
    <message>
        <source>Edit Event…</source>
        <translation>이벤트 편집…</translation>
    </message>
    <message>
        <source>Edit the class, times, band, channel and note of the selected event</source>
        <translation>선택한 이벤트의 클래스, 시간, 대역, 채널, 메모를 편집합니다</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>나누기</translation>
    </message>
    <message>
        <source>Cut the event in two at the playhead, or else at the cursor</source>
        <translation>재생 위치(없으면 커서)에서 이벤트를 둘로 나눕니다</translation>
    </message>
    <message>
        <source>Mer&amp;ge</source>
        <translation>병합(&amp;G)</translation>
    </message>
    <message>
        <source>Join the selected events of each class into one</source>
        <translation>선택한 이벤트를 클래스별로 하나로 합칩니다</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>이벤트 편집</translation>
    </message>
    <message>
        <source>Nothing was changed, because the event is gone.</source>
        <translation>이벤트가 사라져 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>There is no event to split here.</source>
        <translation>여기에는 나눌 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing was merged, because no two of these events have the same class.</source>
        <translation>클래스가 같은 이벤트가 없어 병합하지 않았습니다.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
</context>
<context>
    <name>earmark::EventCommands</name>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete the selected events</source>
        <translation>선택한 이벤트를 삭제합니다</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 조정</translation>
    </message>
    <message>
        <source>&amp;Band</source>
        <translation>대역(&amp;B)</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>커서</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>레인</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>모두 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Select the whole recording</source>
        <translation>녹음 전체를 선택합니다</translation>
    </message>
    <message>
        <source>Select All of the Current Class</source>
        <translation>현재 클래스 모두 선택</translation>
    </message>
    <message>
        <source>Select every event of the current class in this recording</source>
        <translation>이 녹음에서 현재 클래스의 모든 이벤트를 선택합니다</translation>
    </message>
    <message>
        <source>Select Events in Range</source>
        <translation>범위 내 이벤트 선택</translation>
    </message>
    <message>
        <source>Select the events in the range, instead of the range</source>
        <translation>범위 대신 그 안의 이벤트를 선택합니다</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>선택 해제(&amp;O)</translation>
    </message>
    <message>
        <source>Cancel the drag, or else select nothing</source>
        <translation>드래그를 취소하거나 선택을 해제합니다</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>다음 이벤트(&amp;E)</translation>
    </message>
    <message>
        <source>Previous E&amp;vent</source>
        <translation>이전 이벤트(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the next event</source>
        <translation>다음 이벤트로 이동합니다</translation>
    </message>
    <message>
        <source>Go to the previous event</source>
        <translation>이전 이벤트로 이동합니다</translation>
    </message>
    <message>
        <source>Selected events of “%1”: %2.</source>
        <translation>선택한 “%1” 이벤트: %2개.</translation>
    </message>
    <message>
        <source>Deleted %L1 events.</source>
        <translation>이벤트 %L1개를 삭제했습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::EventDialog</name>
    <message>
        <source>Only a &amp;band of frequencies</source>
        <translation>특정 주파수 대역만(&amp;B)</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translation>이벤트 편집</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>클래스(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>시작(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>끝(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Low:</source>
        <translation>하한(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;High:</source>
        <translation>상한(&amp;H):</translation>
    </message>
    <message>
        <source>Ch&amp;annel:</source>
        <translation>채널(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>메모(&amp;N):</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>The end must not lie before the start.</source>
        <translation>끝은 시작보다 앞설 수 없습니다.</translation>
    </message>
    <message>
        <source>The high frequency must lie above the low one.</source>
        <translation>상한 주파수는 하한보다 높아야 합니다.</translation>
    </message>
</context>
<context>
    <name>earmark::EventModel</name>
    <message>
        <source>drawn</source>
        <translation>직접 그림</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>수락함</translation>
    </message>
    <message>
        <source>Double-click to write a note</source>
        <translation>두 번 클릭하여 메모 작성</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>시작(초)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>끝(초)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Length (s)</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Low (Hz)</source>
        <translation>하한(Hz)</translation>
    </message>
    <message>
        <source>High (Hz)</source>
        <translation>상한(Hz)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작성자</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>메모 변경</translation>
    </message>
</context>
<context>
    <name>earmark::EventTable</name>
    <message>
        <source>No events to show in this recording.
Drag in a lane to draw one.</source>
        <translation>이 녹음에는 표시할 이벤트가 없습니다.
레인에서 드래그하여 그리세요.</translation>
    </message>
    <message>
        <source>Filter by class, note, author or origin</source>
        <translation>클래스, 메모, 작성자, 출처로 필터</translation>
    </message>
</context>
<context>
    <name>earmark::ExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>레이블 내보내기</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>클래스(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Recordings:</source>
        <translation>녹음(&amp;R):</translation>
    </message>
    <message>
        <source>Written:</source>
        <translation>저장 내용:</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>손실 내용:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>The current one, %1</source>
        <translation>현재 녹음(%1)</translation>
    </message>
    <message>
        <source>The %1 split</source>
        <translation>%1 세트</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>모두(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>없음(&amp;N)</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>프로젝트에 아직 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing: choose at least one class.</source>
        <translation>없음: 클래스를 하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>세는 중…</translation>
    </message>
    <message>
        <source>Nothing: these recordings have no such labels.</source>
        <translation>없음: 이 녹음에는 해당 레이블이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>손실되는 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::FigureView</name>
    <message>
        <source>Reset Zoom</source>
        <translation>배율 초기화</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>그림 내보내기…</translation>
    </message>
    <message>
        <source>In the plot, the arrow keys go from point to point, Page Up and Page Down from panel to panel, and Enter chooses.
+, − and 0 zoom, and Shift with an arrow pans.</source>
        <translation>그래프에서 화살표 키로 점 사이를, Page Up과 Page Down으로 패널 사이를 이동하고 Enter로 선택합니다.
+, −, 0으로 확대/축소하고 Shift와 화살표 키로 화면을 이동합니다.</translation>
    </message>
    <message>
        <source>Drag to select, Shift-drag to pan, scroll to zoom.</source>
        <translation>드래그로 선택, Shift+드래그로 이동, 스크롤로 확대/축소합니다.</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan.</source>
        <translation>스크롤로 확대/축소, 드래그로 이동합니다.</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Picture at 300 dpi</source>
        <translation>300dpi 이미지</translation>
    </message>
    <message>
        <source>Vector drawing</source>
        <translation>벡터 그림</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>수치 데이터</translation>
    </message>
</context>
<context>
    <name>earmark::FileCommands</name>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>녹음 폴더 추가</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>녹음 추가</translation>
    </message>
    <message>
        <source>Choose a Folder to Search</source>
        <translation>검색할 폴더 선택</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>오디오 찾기</translation>
    </message>
    <message>
        <source>Missing recordings found in %1: %2.</source>
        <translation>%1에서 찾은 누락된 녹음: %2개.</translation>
    </message>
    <message>
        <source>Import a Folder of Labels</source>
        <translation>레이블 폴더 가져오기</translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation>모델 저장</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::FramePreview</name>
    <message>
        <source>Spectrogram around the frame</source>
        <translation>프레임 주변의 스펙트로그램</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Point at a frame to see its spectrogram.
Click it to hear it.</source>
        <translation>프레임을 가리키면 스펙트로그램이 표시됩니다.
클릭하면 들을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::FrequencyRuler</name>
    <message>
        <source>Frequency ruler</source>
        <translation>주파수 눈금자</translation>
    </message>
    <message>
        <source>Turn the wheel or drag over a band to zoom.
Hold Shift to scroll instead.
Double-click to show all frequencies.</source>
        <translation>휠을 돌리거나 대역을 드래그하면 확대/축소됩니다.
Shift를 누른 채로 하면 스크롤됩니다.
두 번 클릭하면 모든 주파수가 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>earmark::GridWindow</name>
    <message>
        <source>Tick</source>
        <translation>체크</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>X 표시</translation>
    </message>
    <message>
        <source>Leave Unanswered</source>
        <translation>미응답으로 두기</translation>
    </message>
    <message>
        <source>Tick All in View</source>
        <translation>보이는 항목 모두 체크</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Show in the Timeline</source>
        <translation>타임라인에서 보기</translation>
    </message>
    <message>
        <source>Find or Add a Class…</source>
        <translation>클래스 찾기 또는 추가…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Close the Grid</source>
        <translation>격자 닫기</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>아직 클래스 없음</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation>확신도 높은 순</translation>
    </message>
    <message>
        <source>Least confident first</source>
        <translation>확신도 낮은 순</translation>
    </message>
    <message>
        <source>The first %L1 open proposals of</source>
        <translation>미검토 제안 중 처음 %L1개, 클래스:</translation>
    </message>
    <message>
        <source>Open proposals (%L1) of</source>
        <translation>미검토 제안 %L1개, 클래스:</translation>
    </message>
    <message>
        <source>Sounds like the first, from %1 at %2. Label them as</source>
        <translation>첫 번째 소리(%1, %2)와 비슷한 소리입니다. 지정할 레이블:</translation>
    </message>
    <message>
        <source>Searching all recordings…
The first search takes longer, because it indexes them.</source>
        <translation>모든 녹음을 검색하는 중…
첫 검색은 녹음을 색인하므로 더 오래 걸립니다.</translation>
    </message>
    <message>
        <source>There are no proposals yet. Train a model, or select a sound in the timeline and find similar ones.</source>
        <translation>아직 제안이 없습니다. 모델을 학습하거나 타임라인에서 소리를 선택하여 비슷한 소리를 찾으세요.</translation>
    </message>
    <message>
        <source>Choose a class.</source>
        <translation>클래스를 선택하세요.</translation>
    </message>
    <message>
        <source>No proposal of this class is open. Choose another class.</source>
        <translation>이 클래스에는 미검토 제안이 없습니다. 다른 클래스를 선택하세요.</translation>
    </message>
    <message>
        <source>Similar Sounds – Earmark</source>
        <translation>비슷한 소리 – Earmark</translation>
    </message>
    <message>
        <source>Proposals – Earmark</source>
        <translation>제안 – Earmark</translation>
    </message>
    <message>
        <source>Click to tick, cross out or clear, and right-click to play. Or press %1 to tick, %2 to cross out, %3 to play, %4 for the timeline, and %5 to apply.</source>
        <translation>클릭하면 체크, X 표시, 해제 순으로 바뀌고 오른쪽 클릭하면 재생됩니다. 단축키: %1 체크, %2 X 표시, %3 재생, %4 타임라인, %5 적용.</translation>
    </message>
    <message>
        <source>Apply (%L1)</source>
        <translation>적용(%L1)</translation>
    </message>
    <message>
        <source>Name the Sound</source>
        <translation>소리 이름 지정</translation>
    </message>
    <message>
        <source>Pick Class</source>
        <translation>클래스 선택</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>검색 중</translation>
    </message>
    <message>
        <source>Answer in the Grid</source>
        <translation>격자에서 응답</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>변경된 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Labelled %L1 and rejected %L2 as “%3”.</source>
        <translation>“%3” 클래스로 %L1개에 레이블을 지정하고 %L2개를 거부했습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::GuideBar</name>
    <message>
        <source>Next &amp;Unchecked Recording</source>
        <translation>다음 미확인 녹음(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Start by dropping recordings on this window, or add them from the File menu.</source>
        <translation>이 창에 녹음을 끌어다 놓거나 파일 메뉴에서 추가하여 시작하세요.</translation>
    </message>
    <message>
        <source>The model is being updated. You can go on meanwhile.</source>
        <translation>모델을 업데이트하고 있습니다. 그동안 계속 작업할 수 있습니다.</translation>
    </message>
    <message>
        <source>No predictions. %1</source>
        <translation>예측이 없습니다. %1</translation>
    </message>
    <message>
        <source>The model is listening to this recording…</source>
        <translation>모델이 이 녹음을 듣고 있습니다…</translation>
    </message>
    <message>
        <source>%1 goes back to the passage that you were reviewing, and %2 leaves the queue.</source>
        <translation>%1 키를 누르면 검토하던 구간으로 돌아가고, %2 키를 누르면 대기열에서 나갑니다.</translation>
    </message>
    <message>
        <source>Drag over a sound in the marked passage, and press %1 to name it. If it has none that you want, press %2 to skip it.</source>
        <translation>표시된 구간에서 소리를 드래그하고 %1 키를 눌러 이름을 지정하세요. 원하는 소리가 없으면 %2 키를 눌러 건너뛰세요.</translation>
    </message>
    <message>
        <source>Proposals here: %1. %2 accepts, %3 rejects, a digit corrects the class, %4 skips.</source>
        <translation>이 구간의 제안: %1개. %2 키는 수락, %3 키는 거부, 숫자 키는 클래스 수정, %4 키는 건너뛰기입니다.</translation>
    </message>
    <message>
        <source>Draw what the model missed, and press %1 to finish the passage. %2 teaches the model your corrections in seconds.</source>
        <translation>모델이 놓친 소리를 그리고 %1 키를 눌러 구간을 완료하세요. %2 키를 누르면 모델이 몇 초 만에 수정 사항을 학습합니다.</translation>
    </message>
    <message>
        <source>That is enough for a first model, which will then propose the labels: press %1. Or label on, and finish each passage with %2.</source>
        <translation>레이블을 제안해 줄 첫 모델을 만들기에 충분합니다. %1 키를 누르세요. 또는 레이블을 계속 지정하고 구간마다 %2 키로 완료하세요.</translation>
    </message>
    <message>
        <source>Label every sound in the marked passage: drag, then press its digit or %1. %2 finishes the passage, and %3 finds similar sounds.</source>
        <translation>표시된 구간의 모든 소리에 레이블을 지정하세요. 드래그한 후 해당 숫자 키나 %1 키를 누릅니다. %2 키는 구간 완료, %3 키는 비슷한 소리 찾기입니다.</translation>
    </message>
    <message>
        <source>Press %1, and the review queue picks varied passages for you to label. Or add a class and label anywhere, or import labels from the File menu.</source>
        <translation>%1 키를 누르면 검토 대기열이 레이블을 지정할 다양한 구간을 골라 줍니다. 또는 클래스를 추가하여 원하는 곳에 레이블을 지정하거나 파일 메뉴에서 레이블을 가져오세요.</translation>
    </message>
    <message>
        <source>A model is training. Its predictions will appear in the lanes.</source>
        <translation>모델을 학습하고 있습니다. 예측은 레인에 표시됩니다.</translation>
    </message>
    <message>
        <source>This recording is fully labelled. Train a model to have it propose events in the others.</source>
        <translation>이 녹음은 레이블 지정이 끝났습니다. 모델을 학습하면 다른 녹음의 이벤트를 제안해 줍니다.</translation>
    </message>
    <message>
        <source>Drag in a lane to label a sound, and press %1 where all are labelled. Or press %2 to be led through varied passages. Then train a model.</source>
        <translation>레인에서 드래그하여 소리에 레이블을 지정하고, 모두 지정한 곳에서 %1 키를 누르세요. 또는 %2 키를 눌러 다양한 구간을 차례로 안내받으세요. 그런 다음 모델을 학습하세요.</translation>
    </message>
    <message>
        <source>Proposals to review: %1. %2 selects the next, %3 plays, %4 accepts, %5 rejects, and %6 updates the model.</source>
        <translation>검토할 제안: %1개. %2 키는 다음 선택, %3 키는 재생, %4 키는 수락, %5 키는 거부, %6 키는 모델 업데이트입니다.</translation>
    </message>
    <message>
        <source>This recording is fully checked. %1 leads to the passages that teach the model most, and %2 updates it with your corrections.</source>
        <translation>이 녹음은 모두 확인되었습니다. %1 키를 누르면 학습에 가장 도움이 되는 구간으로 이동하고, %2 키를 누르면 수정 사항으로 모델을 업데이트합니다.</translation>
    </message>
    <message>
        <source>No proposal is open. Draw what the model missed, press %1 to mark the time as checked, and %2 to update the model.</source>
        <translation>미검토 제안이 없습니다. 모델이 놓친 소리를 그린 후 %1 키로 시간을 확인됨으로 표시하고 %2 키로 모델을 업데이트하세요.</translation>
    </message>
    <message>
        <source>Show Training…</source>
        <translation>학습 보기…</translation>
    </message>
    <message>
        <source>Train Again…</source>
        <translation>다시 학습…</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>학습…</translation>
    </message>
</context>
<context>
    <name>earmark::ImportDialog</name>
    <message>
        <source>&amp;Every event in these recordings is labelled, so mark them as checked</source>
        <translation>이 녹음의 모든 이벤트에 레이블이 있으므로 확인됨으로 표시(&amp;E)</translation>
    </message>
    <message>
        <source>Import the detector&apos;s output as &amp;labels, without review</source>
        <translation>검출기의 출력을 검토 없이 레이블로 가져오기(&amp;L)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>세는 중…</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>레이블 가져오기</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>미리 보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>녹음(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Classes</source>
        <translation>클래스(&amp;C)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>가져오기(&amp;I)</translation>
    </message>
    <message>
        <source>These files hold no events and no tags.</source>
        <translation>이 파일에는 이벤트도 태그도 없습니다.</translation>
    </message>
    <message>
        <source>Assi&amp;gn the selected rows to:</source>
        <translation>선택한 행을 지정할 대상(&amp;G):</translation>
    </message>
    <message>
        <source>These files name no audio.</source>
        <translation>이 파일에는 오디오 이름이 없습니다.</translation>
    </message>
    <message>
        <source>These files name no classes.</source>
        <translation>이 파일에는 클래스 이름이 없습니다.</translation>
    </message>
    <message>
        <source>Now only for the files whose format is complete by convention.</source>
        <translation>지금은 관례상 레이블이 빠짐없는 형식의 파일에만 적용됩니다.</translation>
    </message>
    <message>
        <source>In checked time, what is not labelled counts as absent.</source>
        <translation>확인된 시간에서 레이블이 없는 소리는 없음으로 간주합니다.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 (%L2 of %L3)</source>
        <translation>%1 (%L2/%L3)</translation>
    </message>
    <message>
        <source>rows in all</source>
        <translation>전체 행</translation>
    </message>
    <message>
        <source>Nothing here has a recording to go to.</source>
        <translation>가져올 대상 녹음이 있는 항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::IndexedTask</name>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>색인 중</translation>
    </message>
</context>
<context>
    <name>earmark::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>earmark::KeyBindings</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
</context>
<context>
    <name>earmark::KeysDialog</name>
    <message>
        <source>To change a key, double-click its command and press the new one.</source>
        <translation>단축키를 바꾸려면 명령을 두 번 클릭하고 새 키를 누르세요.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>명령 또는 단축키 검색</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>&amp;New key:</source>
        <translation>새 단축키(&amp;N):</translation>
    </message>
    <message>
        <source>No &amp;Key</source>
        <translation>단축키 없음(&amp;K)</translation>
    </message>
    <message>
        <source>De&amp;fault Key</source>
        <translation>기본 단축키(&amp;F)</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>저장했습니다.</translation>
    </message>
    <message>
        <source>Saved. The key was taken from “%1”.</source>
        <translation>저장했습니다. 이 단축키는 “%1”에서 해제되었습니다.</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  또는  </translation>
    </message>
</context>
<context>
    <name>earmark::LaneCommands</name>
    <message>
        <source>&amp;Raise Threshold</source>
        <translation>임계값 높이기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower Threshold</source>
        <translation>임계값 낮추기(&amp;L)</translation>
    </message>
    <message>
        <source>Get fewer proposals of the current class</source>
        <translation>현재 클래스의 제안을 줄입니다</translation>
    </message>
    <message>
        <source>Get more proposals of the current class</source>
        <translation>현재 클래스의 제안을 늘립니다</translation>
    </message>
    <message>
        <source>Reset &amp;Threshold</source>
        <translation>임계값 초기화(&amp;T)</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own threshold for the current class</source>
        <translation>현재 클래스의 임계값을 모델의 원래 값으로 되돌립니다</translation>
    </message>
    <message>
        <source>C&amp;ompact Lanes</source>
        <translation>레인 좁게 보기(&amp;O)</translation>
    </message>
    <message>
        <source>Make the lanes lower, so that more of them fit</source>
        <translation>레인 높이를 줄여 더 많이 표시합니다</translation>
    </message>
    <message>
        <source>Hide &amp;Empty Lanes</source>
        <translation>빈 레인 숨기기(&amp;E)</translation>
    </message>
    <message>
        <source>Hide the classes that have no event or proposal in this recording</source>
        <translation>이 녹음에 이벤트나 제안이 없는 클래스를 숨깁니다</translation>
    </message>
    <message>
        <source>The threshold of “%1” is %2.</source>
        <translation>“%1”의 임계값은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>earmark::LanesView</name>
    <message>
        <source>Class lanes</source>
        <translation>클래스 레인</translation>
    </message>
    <message>
        <source>No classes yet</source>
        <translation>아직 클래스 없음</translation>
    </message>
    <message>
        <source>Add a class for each kind of sound that you want to label. Then drag in its lane to draw an event.</source>
        <translation>레이블을 지정할 소리 종류마다 클래스를 추가하세요. 그런 다음 해당 레인에서 드래그하여 이벤트를 그리세요.</translation>
    </message>
    <message>
        <source>Threshold %L1. Drag it up or down.</source>
        <translation>임계값 %L1. 위아래로 드래그하세요.</translation>
    </message>
    <message>
        <source>Open proposal, confidence %L1</source>
        <translation>미검토 제안, 확신도 %L1</translation>
    </message>
    <message>
        <source>Reviewed proposal, confidence %L1</source>
        <translation>검토한 제안, 확신도 %L1</translation>
    </message>
</context>
<context>
    <name>earmark::LearningCurveDialog</name>
    <message>
        <source>Validation F1</source>
        <translation>검증 F1</translation>
    </message>
    <message>
        <source>Minutes of labelled audio</source>
        <translation>레이블된 오디오(분)</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1(%)</translation>
    </message>
    <message>
        <source>Does more labelling still help? Models are being trained on growing parts of your labels to find out.

That takes minutes, and you can go on labelling.</source>
        <translation>레이블을 더 지정하면 아직 도움이 될까요? 이를 알아보기 위해 레이블 양을 늘려 가며 모델을 학습하고 있습니다.

몇 분이 걸리며 그동안 레이블 작업을 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Learning Curve – Earmark</source>
        <translation>학습 곡선 – Earmark</translation>
    </message>
</context>
<context>
    <name>earmark::Legend</name>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>A person has labelled this sound.</source>
        <translation>사람이 레이블을 지정한 소리입니다.</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>Every sound of this class is labelled here. The rest counts as absent.</source>
        <translation>여기서는 이 클래스의 모든 소리에 레이블이 있습니다. 나머지는 없음으로 간주합니다.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Nobody has looked for this class here, so training leaves it out.</source>
        <translation>여기서는 아무도 이 클래스를 살펴보지 않았으므로 학습에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>The model hears this class here. Accept it or reject it.</source>
        <translation>모델이 여기서 이 클래스를 들었습니다. 수락하거나 거부하세요.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>검토됨</translation>
    </message>
    <message>
        <source>A proposal in time that is labelled or checked.</source>
        <translation>레이블이 있거나 확인된 시간에 있는 제안입니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>How sure the model is. It proposes what rises above the dotted threshold.</source>
        <translation>모델이 확신하는 정도입니다. 점선으로 표시된 임계값을 넘는 부분을 제안합니다.</translation>
    </message>
    <message>
        <source>Sticky: %1</source>
        <translation>고정: %1</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1개 선택됨</translation>
    </message>
    <message>
        <source>Drag in a lane to draw an event</source>
        <translation>레인에서 드래그하여 이벤트 그리기</translation>
    </message>
</context>
<context>
    <name>earmark::LossCurvesPage</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>로그 척도(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Overlay these runs:</source>
        <translation>겹쳐 표시할 실행(&amp;O):</translation>
    </message>
</context>
<context>
    <name>earmark::MapPage</name>
    <message>
        <source>&amp;Layer:</source>
        <translation>층(&amp;L):</translation>
    </message>
    <message>
        <source>Perple&amp;xity:</source>
        <translation>퍼플렉서티(&amp;X):</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>마지막</translation>
    </message>
    <message>
        <source>Label: %1. Model finds: %2.</source>
        <translation>레이블: %1. 모델 판단: %2.</translation>
    </message>
</context>
<context>
    <name>earmark::MergeDialog</name>
    <message>
        <source>Two names for the &amp;same sound: time stays checked if either was looked for</source>
        <translation>같은 소리의 두 이름: 어느 한쪽이라도 살펴본 시간은 확인됨으로 유지(&amp;S)</translation>
    </message>
    <message>
        <source>Merge Classes</source>
        <translation>클래스 병합</translation>
    </message>
    <message>
        <source>&amp;Different sounds: time stays checked only if both were looked for</source>
        <translation>서로 다른 소리: 양쪽 모두 살펴본 시간만 확인됨으로 유지(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>병합(&amp;M)</translation>
    </message>
    <message>
        <source>In all recordings, give the events and tags of “%1” to:</source>
        <translation>모든 녹음에서 “%1”의 이벤트와 태그를 옮길 클래스:</translation>
    </message>
</context>
<context>
    <name>earmark::MistakesPage</name>
    <message>
        <source>&amp;Class:</source>
        <translation>클래스(&amp;C):</translation>
    </message>
    <message>
        <source>The worst misses</source>
        <translation>가장 심각한 미검출</translation>
    </message>
    <message>
        <source>The worst false alarms</source>
        <translation>가장 심각한 오검출</translation>
    </message>
</context>
<context>
    <name>earmark::ModelChooser</name>
    <message>
        <source>No model</source>
        <translation>모델 없음</translation>
    </message>
    <message>
        <source>%1 (active)</source>
        <translation>%1(활성)</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>다른 파일…</translation>
    </message>
</context>
<context>
    <name>earmark::ModelPage</name>
    <message>
        <source>The model lacks %1 of the project&apos;s %2 classes, so their events count as missed.</source>
        <translation>프로젝트의 클래스 %2개 중 %1개가 모델에 없어 그 이벤트를 미검출로 셉니다.</translation>
    </message>
    <message>
        <source>its scores did not stay in the cache folder</source>
        <translation>점수가 캐시 폴더에 남아 있지 않습니다</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1초</translation>
    </message>
</context>
<context>
    <name>earmark::NetworkPage</name>
    <message>
        <source>&amp;Figure:</source>
        <translation>그림(&amp;F):</translation>
    </message>
</context>
<context>
    <name>earmark::NewRunPage</name>
    <message>
        <source>Settings (*.json);;All files (*)</source>
        <translation>설정 (*.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Start Training</source>
        <translation>학습 시작</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>설정 불러오기(&amp;L)…</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>설정 불러오기</translation>
    </message>
    <message>
        <source>S&amp;ave Settings…</source>
        <translation>설정 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>설정 저장</translation>
    </message>
    <message>
        <source>Copy Co&amp;mmand</source>
        <translation>명령 복사(&amp;M)</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>명령 복사</translation>
    </message>
    <message>
        <source>Preview Scenes</source>
        <translation>장면 미리 보기</translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation>대기열에 추가(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Start Training</source>
        <translation>학습 시작(&amp;S)</translation>
    </message>
    <message>
        <source>Loaded %1.</source>
        <translation>%1 파일을 불러왔습니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사함: %1</translation>
    </message>
</context>
<context>
    <name>earmark::NudgeCommands</name>
    <message>
        <source>Nudge Start Earlier</source>
        <translation>시작을 앞으로 당기기</translation>
    </message>
    <message>
        <source>Nudge Start Later</source>
        <translation>시작을 뒤로 밀기</translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation>앞으로 당기기</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>뒤로 밀기</translation>
    </message>
    <message>
        <source>Nudge End Earlier</source>
        <translation>끝을 앞으로 당기기</translation>
    </message>
    <message>
        <source>Nudge End Later</source>
        <translation>끝을 뒤로 밀기</translation>
    </message>
    <message>
        <source>%1, Large Step</source>
        <translation>%1(크게)</translation>
    </message>
    <message>
        <source>Change the selected events by ten pixels</source>
        <translation>선택한 이벤트를 10픽셀만큼 조정합니다</translation>
    </message>
    <message>
        <source>Change the selected events by one pixel</source>
        <translation>선택한 이벤트를 1픽셀만큼 조정합니다</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 조정</translation>
    </message>
    <message>
        <source>Accept and Nudge</source>
        <translation>수락 및 미세 조정</translation>
    </message>
    <message>
        <source>Accepted %L1 with a changed edge.</source>
        <translation>경계를 조정하여 %L1개를 수락했습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::OverviewStrip</name>
    <message>
        <source>Overview of the recording</source>
        <translation>녹음 개요</translation>
    </message>
    <message>
        <source>The whole recording. Click or drag to move the view.</source>
        <translation>녹음 전체입니다. 클릭하거나 드래그하여 보이는 범위를 옮기세요.</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>녹음 전체</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>확인됨</translation>
    </message>
</context>
<context>
    <name>earmark::PassageQueue</name>
    <message>
        <source>Review &amp;Queue</source>
        <translation>검토 대기열</translation>
    </message>
    <message>
        <source>Review the passages that teach a model most, or hear the current one again</source>
        <translation>학습에 가장 도움이 되는 구간을 검토하거나 현재 구간을 다시 듣습니다</translation>
    </message>
    <message>
        <source>&amp;Finish Passage</source>
        <translation>구간 완료</translation>
    </message>
    <message>
        <source>Say that every sound in the passage is labelled, and go to the next</source>
        <translation>구간의 모든 소리에 레이블을 지정했다고 표시하고 다음 구간으로 이동합니다</translation>
    </message>
    <message>
        <source>S&amp;kip Passage</source>
        <translation>구간 건너뛰기(&amp;K)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Leave the passage unchecked, and go to the next</source>
        <translation>구간을 미확인으로 두고 다음 구간으로 이동합니다</translation>
    </message>
    <message>
        <source>Skip Passage</source>
        <translation>구간 건너뛰기</translation>
    </message>
    <message>
        <source>Check Finished Passages for &amp;New Classes</source>
        <translation>완료한 구간을 새 클래스도 확인됨으로 표시(&amp;N)</translation>
    </message>
    <message>
        <source>Mark as Checked</source>
        <translation>확인됨으로 표시</translation>
    </message>
    <message>
        <source>Say that the finished passages hold no unlabelled sound of a class that was added since</source>
        <translation>완료한 구간에 나중에 추가된 클래스의 레이블 없는 소리가 없다고 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Leave the Queue</source>
        <translation>대기열 나가기(&amp;L)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Stop reviewing passages</source>
        <translation>구간 검토를 중지합니다</translation>
    </message>
    <message>
        <source>Picking passages</source>
        <translation>구간 고르는 중</translation>
    </message>
    <message>
        <source>Finish Passage</source>
        <translation>구간 완료</translation>
    </message>
    <message>
        <source>There is no class yet, so the passage is checked for none.</source>
        <translation>아직 클래스가 없어 이 구간은 어느 클래스에 대해서도 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Finished the passage: it is checked for all classes.</source>
        <translation>구간을 완료했습니다. 모든 클래스에 대해 확인되었습니다.</translation>
    </message>
    <message>
        <source>Finished the passage. Proposals that stay open, and teach nothing: %L1.</source>
        <translation>구간을 완료했습니다. 미검토로 남아 학습에 쓰이지 않는 제안: %L1개.</translation>
    </message>
    <message>
        <source>Check for New Classes</source>
        <translation>새 클래스 확인 표시</translation>
    </message>
    <message>
        <source>Finished passages that are now checked for the newer classes too: %L1.</source>
        <translation>새 클래스에 대해서도 확인된 완료 구간: %L1개.</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceList</name>
    <message>
        <source>There are none.</source>
        <translation>해당 항목이 없습니다.</translation>
    </message>
    <message>
        <source>the first %L1 of %L2</source>
        <translation>%L2개 중 처음 %L1개</translation>
    </message>
    <message>
        <source>%1 (%2). Click one, or press Enter, to open and play it.</source>
        <translation>%1(%2). 항목을 클릭하거나 Enter를 누르면 열어서 재생합니다.</translation>
    </message>
    <message>
        <source>%1 in all classes, the worst first</source>
        <translation>모든 클래스의 %1, 심각한 순서</translation>
    </message>
    <message>
        <source>Places of “%1”, the worst first</source>
        <translation>“%1”의 위치, 심각한 순서</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
</context>
<context>
    <name>earmark::PlaceTable</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>earmark::PlanePage</name>
    <message>
        <source>Forward</source>
        <translation>순방향</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>역방향</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>결합</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>O&amp;utputs:</source>
        <translation>출력(&amp;U):</translation>
    </message>
    <message>
        <source>Colour &amp;by:</source>
        <translation>색상 기준(&amp;B):</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackCommands</name>
    <message>
        <source>Play the selection, or from the cursor; or stop</source>
        <translation>선택 영역을 재생하거나 커서부터 재생합니다. 재생 중이면 중지합니다</translation>
    </message>
    <message>
        <source>Play &amp;Event</source>
        <translation>이벤트 재생(&amp;E)</translation>
    </message>
    <message>
        <source>Play the selected event, or else the one at or after the cursor</source>
        <translation>선택한 이벤트를, 없으면 커서 위치나 그 뒤의 이벤트를 재생합니다</translation>
    </message>
    <message>
        <source>Play Only the &amp;Band</source>
        <translation>대역만 재생(&amp;B)</translation>
    </message>
    <message>
        <source>Play only the frequencies of the selected box</source>
        <translation>선택한 상자의 주파수만 재생합니다</translation>
    </message>
    <message>
        <source>Play the &amp;View</source>
        <translation>보이는 범위 재생(&amp;V)</translation>
    </message>
    <message>
        <source>Play the time that is in view</source>
        <translation>화면에 보이는 시간을 재생합니다</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Repeat what is played</source>
        <translation>반복하여 재생합니다</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>느리게(&amp;W)</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>더 느리게 재생합니다</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>더 빠르게 재생합니다</translation>
    </message>
    <message>
        <source>&amp;Normal Speed</source>
        <translation>원래 속도(&amp;N)</translation>
    </message>
    <message>
        <source>Play at the speed of the recording</source>
        <translation>녹음의 원래 속도로 재생합니다</translation>
    </message>
    <message>
        <source>&amp;Keep Pitch</source>
        <translation>음높이 유지(&amp;K)</translation>
    </message>
    <message>
        <source>Keep pitch</source>
        <translation>음높이 유지</translation>
    </message>
    <message>
        <source>Change the speed without changing the pitch</source>
        <translation>음높이는 그대로 두고 속도만 바꿉니다</translation>
    </message>
    <message>
        <source>Lou&amp;der</source>
        <translation>소리 크게(&amp;D)</translation>
    </message>
    <message>
        <source>Raise the playback gain</source>
        <translation>재생 게인을 높입니다</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>소리 작게(&amp;Q)</translation>
    </message>
    <message>
        <source>Lower the playback gain</source>
        <translation>재생 게인을 낮춥니다</translation>
    </message>
    <message>
        <source>Normal &amp;Gain</source>
        <translation>원래 게인(&amp;G)</translation>
    </message>
    <message>
        <source>Play at the level of the recording</source>
        <translation>녹음의 원래 레벨로 재생합니다</translation>
    </message>
    <message>
        <source>There is no event at or after the cursor.</source>
        <translation>커서 위치나 그 뒤에 이벤트가 없습니다.</translation>
    </message>
    <message>
        <source>This band is too high to hear. Play it more slowly, with Keep Pitch off.</source>
        <translation>이 대역은 너무 높아 들리지 않습니다. ‘음높이 유지’를 끄고 더 느리게 재생하세요.</translation>
    </message>
    <message>
        <source>This band is too low to hear. Play it faster, with Keep Pitch off.</source>
        <translation>이 대역은 너무 낮아 들리지 않습니다. ‘음높이 유지’를 끄고 더 빠르게 재생하세요.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생</translation>
    </message>
</context>
<context>
    <name>earmark::PlaybackSettings</name>
    <message>
        <source>Playback speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>Playback gain</source>
        <translation>재생 게인</translation>
    </message>
    <message>
        <source>Playback gain; click for 0 dB</source>
        <translation>재생 게인(클릭하면 0 dB)</translation>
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
        <translation>검출이 취소되었습니다. 이 녹음으로 돌아오면 다시 시작됩니다.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>모델 불러오는 중</translation>
    </message>
    <message>
        <source>The model has changed on disk.</source>
        <translation>모델이 디스크에서 변경되었습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ProbeControls</name>
    <message>
        <source>Leave out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Rarest class</source>
        <translation>가장 드문 클래스</translation>
    </message>
    <message>
        <source>What becomes of a frame in which several classes are labelled</source>
        <translation>여러 클래스의 레이블이 있는 프레임을 처리하는 방법</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>클래스(&amp;C):</translation>
    </message>
    <message>
        <source>O&amp;verlaps:</source>
        <translation>겹침(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>프레임(&amp;F):</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>시드(&amp;D):</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>모두(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>없음(&amp;N)</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>이벤트 없음</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of %2, and no event</source>
        <translation>%1/%2 + 이벤트 없음</translation>
    </message>
    <message>
        <source>No class is chosen, so there are no frames to show.</source>
        <translation>선택한 클래스가 없어 표시할 프레임이 없습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ProjectWindow</name>
    <message>
        <source>Scores</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>ROC and Precision</source>
        <translation>ROC와 정밀도</translation>
    </message>
    <message>
        <source>PSDS</source>
        <translation>PSDS</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>혼동 행렬</translation>
    </message>
    <message>
        <source>Worst Errors</source>
        <translation>심각한 오류</translation>
    </message>
    <message>
        <source>Two Models</source>
        <translation>두 모델</translation>
    </message>
    <message>
        <source>Two Annotators</source>
        <translation>두 작업자</translation>
    </message>
    <message>
        <source>Forward and Backward</source>
        <translation>순방향과 역방향</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>분리도</translation>
    </message>
    <message>
        <source>Gradients and Filters</source>
        <translation>기울기와 필터</translation>
    </message>
    <message>
        <source>Loss Curves</source>
        <translation>손실 곡선</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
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
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>클래스(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>녹음(&amp;R)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>새 프로젝트(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>프로젝트 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Second &amp;Window on This Project</source>
        <translation>이 프로젝트의 새 창(&amp;W)</translation>
    </message>
    <message>
        <source>New &amp;Demo Project</source>
        <translation>새 데모 프로젝트(&amp;D)</translation>
    </message>
    <message>
        <source>Add &amp;Recordings…</source>
        <translation>녹음 추가(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>폴더 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>Add and &amp;Tag by Folder…</source>
        <translation>추가 및 폴더별 태그(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>레이블 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Import a Folder of La&amp;bels…</source>
        <translation>레이블 폴더 가져오기(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Export Labels…</source>
        <translation>레이블 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>레이아웃 초기화(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Model with These Thresholds…</source>
        <translation>현재 임계값으로 모델 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>모델(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Runs and Models…</source>
        <translation>실행 및 모델(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>&amp;Analyse…</source>
        <translation>분석(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Use a Model File…</source>
        <translation>모델 파일 사용(&amp;U)…</translation>
    </message>
    <message>
        <source>About Earmark</source>
        <translation>Earmark 정보</translation>
    </message>
    <message>
        <source>Earmark %1 finds overlapping sound events in recordings.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Earmark %1 버전은 녹음에서 서로 겹치는 소리 이벤트를 찾습니다.

GNU 일반 공중 사용 허가서(GPL) 버전 3 이상에 따라 배포되는 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>단축키(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;About Earmark</source>
        <translation>Earmark 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Review Queue</source>
        <translation>검토 대기열</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>의심 레이블</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>검토(&amp;W)</translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation>비슷한 소리 찾기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Grid of Proposals</source>
        <translation>제안 격자(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Back to the Gr&amp;id</source>
        <translation>격자로 돌아가기(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Learning &amp;Curve…</source>
        <translation>학습 곡선(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Select one sound first: an event that is not a point, a proposal, or a range.</source>
        <translation>먼저 소리 하나를 선택하세요. 점이 아닌 이벤트, 제안 또는 범위를 선택할 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>학습(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Audio…</source>
        <translation>누락된 오디오 찾기…</translation>
    </message>
    <message>
        <source>%1 – Earmark</source>
        <translation>%1 – Earmark</translation>
    </message>
    <message>
        <source>Nothing Was Changed</source>
        <translation>변경된 내용 없음</translation>
    </message>
    <message>
        <source>Go to the Timeline</source>
        <translation>타임라인으로 이동</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 패널로 이동</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>녹음</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Model Scores</source>
        <translation>모델 점수</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>의사 레이블</translation>
    </message>
    <message>
        <source>Every edit is saved at once in %1</source>
        <translation>모든 편집 내용은 %1에 즉시 저장됩니다</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>병합(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Your Name…</source>
        <translation>내 이름(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Detect in Folders…</source>
        <translation>폴더에서 검출(&amp;D)…</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>불일치</translation>
    </message>
</context>
<context>
    <name>earmark::PsdsPage</name>
    <message>
        <source>Errors at the present thresholds, the worst first</source>
        <translation>현재 임계값에서의 오류, 심각한 순서</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelModel</name>
    <message>
        <source>(not in this project)</source>
        <translation>(이 프로젝트에 없음)</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>녹음</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>추측</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>earmark::PseudoLabelPanel</name>
    <message>
        <source>No pseudo-labels.
Only the weak recipe makes them, from unlabelled audio.</source>
        <translation>의사 레이블이 없습니다.
weak 레시피만 레이블 없는 오디오에서 의사 레이블을 만듭니다.</translation>
    </message>
    <message>
        <source>Filter by class</source>
        <translation>클래스로 필터</translation>
    </message>
    <message>
        <source>The project has no model yet.</source>
        <translation>프로젝트에 아직 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Guesses of “%1”, not labels. Double-click one to hear it.</source>
        <translation>레이블이 아니라 “%1”의 추측입니다. 두 번 클릭하면 들을 수 있습니다.</translation>
    </message>
    <message>
        <source>All classes (%L1)</source>
        <translation>모든 클래스 (%L1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>의사 레이블</translation>
    </message>
</context>
<context>
    <name>earmark::QueuePanel</name>
    <message>
        <source>Passages finished: %L1 (%2).</source>
        <translation>완료한 구간: %L1개(%2).</translation>
    </message>
    <message>
        <source>Picking: %1</source>
        <translation>구간 고르기: %1</translation>
    </message>
    <message>
        <source>Add recordings first.</source>
        <translation>먼저 녹음을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 picks the passages that will teach a model most.</source>
        <translation>%1 키를 누르면 학습에 가장 도움이 될 구간을 골라 줍니다.</translation>
    </message>
    <message>
        <source>Looking for the passages that will teach a model most…</source>
        <translation>학습에 가장 도움이 될 구간을 찾는 중…</translation>
    </message>
    <message>
        <source>%1
%2 tries again.</source>
        <translation>%1
%2 키를 누르면 다시 시도합니다.</translation>
    </message>
    <message>
        <source>No passage is left: all audio outside the validation and test splits is checked or skipped.</source>
        <translation>남은 구간이 없습니다. 검증 및 테스트 세트 밖의 오디오를 모두 확인했거나 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Finished before the newest class: %L1. Are they free of it?</source>
        <translation>최신 클래스 추가 전에 완료한 구간: %L1개. 이 구간에 해당 소리가 없습니까?</translation>
    </message>
</context>
<context>
    <name>earmark::QuickUpdate</name>
    <message>
        <source>&amp;Quick Update</source>
        <translation>빠른 업데이트</translation>
    </message>
    <message>
        <source>Re&amp;vert the Update</source>
        <translation>업데이트 되돌리기(&amp;V)</translation>
    </message>
    <message>
        <source>Teach the model your corrections in a few seconds</source>
        <translation>수정 사항을 몇 초 만에 모델에 학습시킵니다</translation>
    </message>
    <message>
        <source>A quick update improves a model, so train one first.</source>
        <translation>빠른 업데이트는 기존 모델을 개선하므로 먼저 모델을 학습하세요.</translation>
    </message>
    <message>
        <source>Reverting</source>
        <translation>되돌리는 중</translation>
    </message>
    <message>
        <source>Updating the model</source>
        <translation>모델 업데이트 중</translation>
    </message>
    <message>
        <source>The update was cancelled.</source>
        <translation>업데이트가 취소되었습니다.</translation>
    </message>
    <message>
        <source>The model is unchanged</source>
        <translation>모델이 변경되지 않음</translation>
    </message>
    <message>
        <source>The model is again as it was before the update.</source>
        <translation>모델을 업데이트 이전 상태로 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Updated the model in %1 s; %2 takes that back.</source>
        <translation>%1초 만에 모델을 업데이트했습니다. %2 키로 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingList</name>
    <message>
        <source>No recordings to show.
Drop audio files or folders here.</source>
        <translation>표시할 녹음이 없습니다.
오디오 파일이나 폴더를 여기에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Filter by name, split or group</source>
        <translation>이름, 세트, 그룹으로 필터</translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation>다음 녹음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation>이전 녹음(&amp;P)</translation>
    </message>
    <message>
        <source>Move to the &amp;Training Split</source>
        <translation>학습 세트로 이동(&amp;T)</translation>
    </message>
    <message>
        <source>Move to the &amp;Validation Split</source>
        <translation>검증 세트로 이동(&amp;V)</translation>
    </message>
    <message>
        <source>Move to the Te&amp;st Split</source>
        <translation>테스트 세트로 이동(&amp;S)</translation>
    </message>
    <message>
        <source>Set &amp;Group…</source>
        <translation>그룹 설정(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Remove from Project</source>
        <translation>프로젝트에서 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Change Split</source>
        <translation>세트 변경</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>그룹 변경</translation>
    </message>
    <message>
        <source>Set Group</source>
        <translation>그룹 설정</translation>
    </message>
    <message>
        <source>Recordings of one group, such as a site, share a split.
Group (empty for none):</source>
        <translation>같은 그룹(예: 조사 지점)의 녹음은 같은 세트에 속합니다.
그룹(없으면 비워 둠):</translation>
    </message>
    <message>
        <source>Remove the selected recordings (%1) and their events (%2) from the project?
The audio files stay.</source>
        <translation>선택한 녹음(%1개)과 그 이벤트(%2개)를 프로젝트에서 제거하시겠습니까?
오디오 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>녹음 제거</translation>
    </message>
</context>
<context>
    <name>earmark::RecordingModel</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1(누락)</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>세트</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>Models learn from train, are tuned on validation, and are scored on test.
Training gives each newly labelled recording a split, which then stays.</source>
        <translation>모델은 학습 세트로 학습하고 검증 세트로 조정하며 테스트 세트로 평가합니다.
새로 레이블을 지정한 녹음은 학습할 때 세트가 배정되며 이후 바뀌지 않습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ReportTableView</name>
    <message>
        <source>Copy Table</source>
        <translation>표 복사</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>표 내보내기…</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>표시할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>A click sorts, as does Ctrl+S in a column.</source>
        <translation>클릭하거나 열에서 Ctrl+S를 누르면 정렬됩니다.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>표 내보내기</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>수치 데이터</translation>
    </message>
</context>
<context>
    <name>earmark::ReviewCommands</name>
    <message>
        <source>&amp;Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Make events of the selected proposals</source>
        <translation>선택한 제안을 이벤트로 만듭니다</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>거부</translation>
    </message>
    <message>
        <source>Say that the selected proposals are wrong</source>
        <translation>선택한 제안이 틀렸다고 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Next Proposal</source>
        <translation>다음 제안</translation>
    </message>
    <message>
        <source>Go to the next open proposal</source>
        <translation>다음 미검토 제안으로 이동합니다</translation>
    </message>
    <message>
        <source>&amp;Previous Proposal</source>
        <translation>이전 제안</translation>
    </message>
    <message>
        <source>Go to the previous open proposal</source>
        <translation>이전 미검토 제안으로 이동합니다</translation>
    </message>
    <message>
        <source>Accepted %L1.</source>
        <translation>%L1개를 수락했습니다.</translation>
    </message>
    <message>
        <source>Rejected %L1.</source>
        <translation>%L1개를 거부했습니다.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Accepted %L1 as “%2”.</source>
        <translation>%L1개를 “%2” 클래스로 수락했습니다.</translation>
    </message>
    <message>
        <source>No proposal is open in this passage.</source>
        <translation>이 구간에는 미검토 제안이 없습니다.</translation>
    </message>
    <message>
        <source>No proposal is open in this recording.</source>
        <translation>이 녹음에는 미검토 제안이 없습니다.</translation>
    </message>
    <message>
        <source>Proposals still open in this passage: %L1.</source>
        <translation>이 구간에 남은 미검토 제안: %L1개.</translation>
    </message>
    <message>
        <source>Proposals still open in this recording: %L1.</source>
        <translation>이 녹음에 남은 미검토 제안: %L1개.</translation>
    </message>
</context>
<context>
    <name>earmark::RunCheck</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>1 event</source>
        <translation>이벤트 1개</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>이벤트 %1개</translation>
    </message>
    <message>
        <source>1 tag on %1</source>
        <translation>태그 1개(%1)</translation>
    </message>
    <message>
        <source>%1 tags on %2</source>
        <translation>태그 %1개(%2)</translation>
    </message>
    <message>
        <source>No examples</source>
        <translation>예시 없음</translation>
    </message>
    <message>
        <source>%1 (%2 steps)</source>
        <translation>%1(%2스텝)</translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation>단계: %1.</translation>
    </message>
    <message>
        <source>Unlabelled audio: %1.</source>
        <translation>레이블 없는 오디오: %1.</translation>
    </message>
    <message>
        <source>Estimated time: up to %1 on %2.</source>
        <translation>예상 시간: %2에서 최대 %1.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Each class&apos;s labels, and the time where it is known to be present / absent (m:ss):</source>
        <translation>클래스별 레이블과 있음 / 없음으로 확인된 시간(분:초):</translation>
    </message>
    <message>
        <source>Checking the labels and timing the network…</source>
        <translation>레이블을 점검하고 신경망 속도를 측정하는 중…</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>레이블 점검 중…</translation>
    </message>
    <message>
        <source>The project has no classes yet.</source>
        <translation>프로젝트에 아직 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>점검을 실행하지 못했습니다.</translation>
    </message>
    <message>
        <source>The run cannot start.</source>
        <translation>실행을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1
(not learned)</source>
        <translation>%1
(학습 안 함)</translation>
    </message>
    <message>
        <source>The check found nothing wrong.</source>
        <translation>점검 결과 문제가 없습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::RunDetails</name>
    <message>
        <source>Its messages and settings</source>
        <translation>실행의 메시지와 설정</translation>
    </message>
    <message>
        <source>Select a run to see its curves.</source>
        <translation>실행을 선택하면 곡선이 표시됩니다.</translation>
    </message>
    <message>
        <source>This model has no curves.</source>
        <translation>이 모델에는 곡선이 없습니다.</translation>
    </message>
    <message>
        <source>This run has no model yet.</source>
        <translation>이 실행에는 아직 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The model is that of step %1 of the last stage shown, trained on %2.</source>
        <translation>표시된 마지막 단계의 스텝 %1에서 얻은 모델이며 %2에서 학습했습니다.</translation>
    </message>
    <message>
        <source>Pseudo-labels: %L1</source>
        <translation>의사 레이블: %L1개</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>기본 설정</translation>
    </message>
    <message>
        <source>Settings:
%1</source>
        <translation>설정:
%1</translation>
    </message>
</context>
<context>
    <name>earmark::RunListModel</name>
    <message>
        <source>Stopping</source>
        <translation>중지하는 중</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Queued (%1)</source>
        <translation>대기 중(%1)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>누락됨</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>손상됨</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Running elsewhere</source>
        <translation>다른 곳에서 실행 중</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>조기 종료</translation>
    </message>
    <message>
        <source>%1 × %L2</source>
        <translation>%1 × %L2</translation>
    </message>
    <message>
        <source>%1, transfer</source>
        <translation>%1, 전이</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>활성</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>신경망</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>레시피</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Segment F1</source>
        <translation>세그먼트 F1</translation>
    </message>
    <message>
        <source>Tagging F1</source>
        <translation>태깅 F1</translation>
    </message>
    <message>
        <source>The model whose predictions the window shows.</source>
        <translation>창에 예측이 표시되는 모델입니다.</translation>
    </message>
    <message>
        <source>In percent, over 50 ms segments, on validation as it was labelled at the time.</source>
        <translation>당시의 검증 레이블로 평가한 50ms 세그먼트 기준 백분율입니다.</translation>
    </message>
    <message>
        <source>In percent, over whole clips, on validation as it was labelled at the time.</source>
        <translation>당시의 검증 레이블로 평가한 클립 전체 기준 백분율입니다.</translation>
    </message>
</context>
<context>
    <name>earmark::RunsPage</name>
    <message>
        <source>No runs yet. Start one under New Run, or add a model file.</source>
        <translation>아직 실행이 없습니다. ‘새 실행’에서 시작하거나 모델 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>Set &amp;Active</source>
        <translation>활성으로 설정(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;use Settings</source>
        <translation>설정 재사용(&amp;U)</translation>
    </message>
    <message>
        <source>Anal&amp;yse…</source>
        <translation>분석(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Pseudo-labels</source>
        <translation>의사 레이블(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>Add Model &amp;File…</source>
        <translation>모델 파일 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Compare Recipes…</source>
        <translation>레시피 비교(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>시작(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>재개(&amp;S)</translation>
    </message>
    <message>
        <source>Add Model File</source>
        <translation>모델 파일 추가</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>실행 삭제</translation>
    </message>
    <message>
        <source>“%1” is the active model. Set another one active first.</source>
        <translation>“%1” 모델은 활성 모델입니다. 먼저 다른 모델을 활성으로 설정하세요.</translation>
    </message>
    <message>
        <source>Remove “%1”, which has not started, and delete its settings file?</source>
        <translation>아직 시작하지 않은 “%1” 실행을 제거하고 설정 파일을 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Delete “%1” with its model, settings and checkpoint? This cannot be undone.</source>
        <translation>“%1” 실행과 그 모델, 설정, 체크포인트를 삭제하시겠습니까? 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” has started meanwhile, and was not deleted.</source>
        <translation>“%1” 실행이 그사이 시작되어 삭제하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ScenePreview</name>
    <message>
        <source>Events lie %1 to %2 dB over a background.</source>
        <translation>이벤트는 배경음보다 %1~%2dB 큽니다.</translation>
    </message>
    <message>
        <source>Events lie %1 to %2 dB over generated noise.</source>
        <translation>이벤트는 생성된 잡음보다 %1~%2dB 큽니다.</translation>
    </message>
    <message>
        <source>Classes: %1. Sounds: %2.</source>
        <translation>클래스: %1개. 소리: %2개.</translation>
    </message>
    <message>
        <source>There is no background.</source>
        <translation>배경음이 없습니다.</translation>
    </message>
    <message>
        <source>Reading sounds…</source>
        <translation>소리 읽는 중…</translation>
    </message>
    <message>
        <source>P&amp;revious</source>
        <translation>이전(&amp;R)</translation>
    </message>
    <message>
        <source>Synthetic Scenes</source>
        <translation>합성 장면</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>Sa&amp;ve to a Folder…</source>
        <translation>폴더에 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>Scenes &amp;to save:</source>
        <translation>저장할 장면 수(&amp;T):</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>장면 %1</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>중지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>Save Scenes</source>
        <translation>장면 저장</translation>
    </message>
    <message>
        <source>Scenes saved: %1. Labels: %2</source>
        <translation>저장한 장면: %1개. 레이블: %2</translation>
    </message>
</context>
<context>
    <name>earmark::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
</context>
<context>
    <name>earmark::ScoresPage</name>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>세그먼트(&amp;G):</translation>
    </message>
</context>
<context>
    <name>earmark::SettingEditor</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>찾아보기</translation>
    </message>
</context>
<context>
    <name>earmark::SettingsForm</name>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>프리셋(&amp;P):</translation>
    </message>
    <message>
        <source>Synthetic scenes</source>
        <translation>합성 장면</translation>
    </message>
    <message>
        <source>Sounds:</source>
        <translation>소리:</translation>
    </message>
    <message>
        <source>This project&apos;s events</source>
        <translation>이 프로젝트의 이벤트</translation>
    </message>
    <message>
        <source>Choose a Folder with a Folder for Each Class</source>
        <translation>클래스별 폴더가 있는 폴더 선택</translation>
    </message>
    <message>
        <source>Backgrounds:</source>
        <translation>배경음:</translation>
    </message>
    <message>
        <source>Choose a Folder of Backgrounds</source>
        <translation>배경음 폴더 선택</translation>
    </message>
    <message>
        <source>Above them (dB):</source>
        <translation>배경음 대비(dB):</translation>
    </message>
    <message>
        <source>Such as -3:15</source>
        <translation>예: -3:15</translation>
    </message>
    <message>
        <source>Pre&amp;view Scenes…</source>
        <translation>장면 미리 보기(&amp;V)…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Network:</source>
        <translation>신경망:</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>너비:</translation>
    </message>
    <message>
        <source>Pretrained encoder:</source>
        <translation>사전 학습 인코더:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Choose the Folder of a Whisper Model</source>
        <translation>Whisper 모델 폴더 선택</translation>
    </message>
    <message>
        <source>Sample rate:</source>
        <translation>샘플링 레이트:</translation>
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
        <translation>레시피:</translation>
    </message>
    <message>
        <source>Strong: from events</source>
        <translation>Strong: 이벤트로 학습</translation>
    </message>
    <message>
        <source>Weak: three stages from tags</source>
        <translation>Weak: 태그로 세 단계 학습</translation>
    </message>
    <message>
        <source>Tagging: the first of those</source>
        <translation>Tagging: 그중 첫 단계</translation>
    </message>
    <message>
        <source>Augmentation:</source>
        <translation>데이터 증강:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Leave out:</source>
        <translation>제외:</translation>
    </message>
    <message>
        <source>Such as mixing, unlabelled</source>
        <translation>예: mixing, unlabelled</translation>
    </message>
    <message>
        <source>Steps a stage:</source>
        <translation>단계별 스텝 수:</translation>
    </message>
    <message>
        <source>Batch size:</source>
        <translation>배치 크기:</translation>
    </message>
    <message>
        <source>Learning rate:</source>
        <translation>학습률:</translation>
    </message>
    <message>
        <source>Median filter (s):</source>
        <translation>중앙값 필터(초):</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>시드:</translation>
    </message>
    <message>
        <source>Pre-train on synthetic scenes</source>
        <translation>합성 장면으로 사전 학습</translation>
    </message>
    <message>
        <source>Steps on scenes:</source>
        <translation>장면 학습 스텝 수:</translation>
    </message>
    <message>
        <source>Transfer from:</source>
        <translation>전이할 모델:</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>모델 없음</translation>
    </message>
    <message>
        <source>Freeze the transferred layers</source>
        <translation>전이된 층 고정</translation>
    </message>
    <message>
        <source>Device:</source>
        <translation>장치:</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation>Apple GPU (MPS)</translation>
    </message>
    <message>
        <source>Always compute in float32</source>
        <translation>항상 float32로 계산</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>세부 설정(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details (%1 changed)</source>
        <translation>세부 설정(&amp;D) - %1개 변경됨</translation>
    </message>
    <message>
        <source>These settings match no preset.</source>
        <translation>이 설정과 일치하는 프리셋이 없습니다.</translation>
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
        <translation>%1(편집됨)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Model finds</source>
        <translation>모델 판단</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>How many of the event&apos;s frames in the plot are selected</source>
        <translation>그래프에 있는 이 이벤트의 프레임 중 선택된 수</translation>
    </message>
</context>
<context>
    <name>earmark::SourcePanel</name>
    <message>
        <source>Hear &amp;Next</source>
        <translation>다음 듣기(&amp;N)</translation>
    </message>
    <message>
        <source>Rel&amp;abel</source>
        <translation>레이블 변경(&amp;A)</translation>
    </message>
    <message>
        <source>Events behind the selected frames</source>
        <translation>선택한 프레임이 속한 이벤트</translation>
    </message>
    <message>
        <source>Drag around some points to list the events behind them. Points that lie in another class&apos;s cluster are often labelling mistakes.</source>
        <translation>점 주위를 드래그하면 해당 이벤트가 나열됩니다. 다른 클래스의 군집에 있는 점은 레이블 실수인 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Select Disa&amp;greements</source>
        <translation>불일치 선택(&amp;G)</translation>
    </message>
    <message>
        <source>Select the frames in which the model finds another class than the label</source>
        <translation>모델이 레이블과 다른 클래스로 판단한 프레임을 선택합니다</translation>
    </message>
    <message>
        <source>Ticked &amp;events become:</source>
        <translation>체크한 이벤트의 새 클래스(&amp;E):</translation>
    </message>
    <message>
        <source>To relabel events, choose their new class and tick them.</source>
        <translation>레이블을 변경하려면 새 클래스를 선택하고 이벤트를 체크하세요.</translation>
    </message>
    <message>
        <source>No event is ticked, so nothing would change.</source>
        <translation>체크한 이벤트가 없어 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>others (%1 in all)</source>
        <translation>기타(총 %1개)</translation>
    </message>
    <message>
        <source>%1 will become %2. Only the class changes, and one undo takes it all back.</source>
        <translation>%1 이벤트가 %2 클래스로 바뀝니다. 클래스만 바뀌며 실행 취소 한 번으로 모두 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Correcting test labels only where a model objects flatters that model.</source>
        <translation>모델이 이의를 제기한 테스트 레이블만 고치면 그 모델의 점수가 실제보다 높아집니다.</translation>
    </message>
    <message>
        <source>Relabel Events</source>
        <translation>이벤트 레이블 변경</translation>
    </message>
</context>
<context>
    <name>earmark::SpectrogramView</name>
    <message>
        <source>Spectrogram</source>
        <translation>스펙트로그램</translation>
    </message>
    <message>
        <source>This recording cannot be shown or played</source>
        <translation>이 녹음은 표시하거나 재생할 수 없습니다</translation>
    </message>
    <message>
        <source>Reading the audio…</source>
        <translation>오디오 읽는 중…</translation>
    </message>
</context>
<context>
    <name>earmark::SplitStrip</name>
    <message>
        <source>Models learn only from the train blocks. Blank time gets its split when you label it and train.</source>
        <translation>모델은 학습 블록으로만 학습합니다. 빈 시간은 레이블을 지정하고 학습할 때 세트가 배정됩니다.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>세트</translation>
    </message>
</context>
<context>
    <name>earmark::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>시간 눈금자</translation>
    </message>
</context>
<context>
    <name>earmark::TimelinePanel</name>
    <message>
        <source>No recordings yet</source>
        <translation>아직 녹음 없음</translation>
    </message>
    <message>
        <source>Add audio files or a folder to the project to start labelling.</source>
        <translation>레이블 작업을 시작하려면 프로젝트에 오디오 파일이나 폴더를 추가하세요.</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>열린 녹음 없음</translation>
    </message>
    <message>
        <source>Choose one in the list of recordings.</source>
        <translation>녹음 목록에서 하나를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>earmark::TimelineState</name>
    <message>
        <source>its sample rate has changed since it was added</source>
        <translation>추가한 후 샘플링 레이트가 변경되었습니다</translation>
    </message>
</context>
<context>
    <name>earmark::TrainingDialog</name>
    <message>
        <source>Training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>새 실행(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Runs and Models</source>
        <translation>실행 및 모델(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>시작 중</translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3.</source>
        <translation>%1/%2단계: %3.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>“%1” 실패: %2</translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation>“%1” 실행이 중지되었습니다.</translation>
    </message>
    <message>
        <source>“%1” is saving its best model and a checkpoint…</source>
        <translation>“%1”의 최적 모델과 체크포인트를 저장하는 중…</translation>
    </message>
    <message>
        <source>You can close this dialog and go on labelling.</source>
        <translation>이 대화 상자를 닫고 레이블 작업을 계속해도 됩니다.</translation>
    </message>
    <message>
        <source>Queued after it: %1.</source>
        <translation>뒤에 대기 중인 실행: %1개.</translation>
    </message>
    <message>
        <source>Training “%1”.</source>
        <translation>“%1” 학습 중입니다.</translation>
    </message>
    <message>
        <source>Stop N&amp;ow</source>
        <translation>지금 중지(&amp;O)</translation>
    </message>
    <message>
        <source>St&amp;op and Keep Best</source>
        <translation>중지 및 최적 모델 보존(&amp;O)</translation>
    </message>
    <message>
        <source>Ends the run at once. It can go on from its last checkpoint.</source>
        <translation>실행을 즉시 끝냅니다. 마지막 체크포인트부터 재개할 수 있습니다.</translation>
    </message>
    <message>
        <source>The run can be resumed later.</source>
        <translation>나중에 실행을 재개할 수 있습니다.</translation>
    </message>
    <message>
        <source>Close the Project</source>
        <translation>프로젝트 닫기</translation>
    </message>
    <message>
        <source>A model is still training. Stop it and close? It can be resumed later, and queued runs are kept.</source>
        <translation>아직 모델을 학습하고 있습니다. 중지하고 닫으시겠습니까? 나중에 재개할 수 있으며 대기 중인 실행은 유지됩니다.</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>실행 저장 중…</translation>
    </message>
    <message>
        <source>Stop Now</source>
        <translation>지금 중지</translation>
    </message>
</context>
<context>
    <name>earmark::TwoModelsPage</name>
    <message>
        <source>Errors of only one model</source>
        <translation>한 모델만의 오류</translation>
    </message>
    <message>
        <source>Compare &amp;with:</source>
        <translation>비교 대상(&amp;W):</translation>
    </message>
    <message>
        <source>S&amp;core:</source>
        <translation>점수(&amp;C):</translation>
    </message>
    <message>
        <source>Se&amp;gments:</source>
        <translation>세그먼트(&amp;G):</translation>
    </message>
    <message>
        <source>Choose a second model above, to see both on the same audio.</source>
        <translation>위에서 두 번째 모델을 선택하면 같은 오디오에서 두 모델을 비교할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>earmark::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대합니다</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>기본 배율(&amp;N)</translation>
    </message>
    <message>
        <source>Show 30 seconds</source>
        <translation>30초를 표시합니다</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소합니다</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>선택 영역에 맞추기</translation>
    </message>
    <message>
        <source>Zoom to the selection, and to its band if it has one</source>
        <translation>선택 영역에 맞춰 확대하며, 대역이 있으면 대역에도 맞춥니다</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>전체에 맞추기</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>녹음 전체를 표시합니다</translation>
    </message>
    <message>
        <source>Zoom In on F&amp;requency</source>
        <translation>주파수 확대(&amp;R)</translation>
    </message>
    <message>
        <source>Show a narrower band</source>
        <translation>더 좁은 대역을 표시합니다</translation>
    </message>
    <message>
        <source>Zoom Out on Fre&amp;quency</source>
        <translation>주파수 축소(&amp;Q)</translation>
    </message>
    <message>
        <source>Show a wider band</source>
        <translation>더 넓은 대역을 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Higher Frequencies</source>
        <translation>더 높은 주파수(&amp;H)</translation>
    </message>
    <message>
        <source>Move the view to higher frequencies</source>
        <translation>보이는 범위를 높은 주파수 쪽으로 옮깁니다</translation>
    </message>
    <message>
        <source>&amp;Lower Frequencies</source>
        <translation>더 낮은 주파수(&amp;L)</translation>
    </message>
    <message>
        <source>Move the view to lower frequencies</source>
        <translation>보이는 범위를 낮은 주파수 쪽으로 옮깁니다</translation>
    </message>
    <message>
        <source>&amp;All Frequencies</source>
        <translation>모든 주파수(&amp;A)</translation>
    </message>
    <message>
        <source>Show all frequencies</source>
        <translation>모든 주파수를 표시합니다</translation>
    </message>
</context>
<context>
    <name>earmark::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>파형</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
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
        <translation>레이블을 조금 지정하고, 모델을 학습하고, 제안을 수정한 뒤 다시 학습하세요.</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>데모 체험(&amp;D)</translation>
    </message>
    <message>
        <source>Go round the whole loop in a few minutes, on synthetic sounds.</source>
        <translation>합성한 소리로 몇 분 만에 전체 과정을 체험합니다.</translation>
    </message>
    <message>
        <source>Open &amp;Recordings…</source>
        <translation>녹음 열기(&amp;R)…</translation>
    </message>
    <message>
        <source>Start labelling your own audio. Every edit is saved at once.</source>
        <translation>내 오디오로 레이블 작업을 시작합니다. 모든 편집 내용은 즉시 저장됩니다.</translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation>프로젝트 열기(&amp;P)…</translation>
    </message>
    <message>
        <source>Go on where you or someone else left off.</source>
        <translation>나 또는 다른 사람이 하던 작업을 이어서 합니다.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>새 프로젝트(&amp;N)…</translation>
    </message>
    <message>
        <source>Choose where the project is kept, then add files or folders.</source>
        <translation>프로젝트를 저장할 위치를 선택한 후 파일이나 폴더를 추가합니다.</translation>
    </message>
    <message>
        <source>Recent projects (double-click to open)</source>
        <translation>최근 프로젝트(두 번 클릭하여 열기)</translation>
    </message>
</context>
</TS>
