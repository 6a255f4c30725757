import { transact } from '@server/crud/work';
import type { Scene } from '@server/demo/stage';
import { createLabels } from '@server/modules/labels/label-writes';

const SPARE_LABELS = 6;

export const play: Scene = async (stage) => {
  stage.travelTo(stage.today);
  await transact(stage.owner, async (work) => {
    await createLabels(work, Array<null>(SPARE_LABELS).fill(null));
    await createLabels(
      work,
      stage.vehicles.map(({ id }) => id),
    );
  });
};
