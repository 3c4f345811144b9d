import { lazyView } from '../page/lazyView';

export const RadarPlot = lazyView('charts', async () => {
  const radar = await import('./RadarPlot');
  radar.rehearse();
  return radar.RadarPlot;
});
