import type { ReactNode } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { AppTheme } from './app-theme';
import { routes } from './routes';
import { ToastHost } from './toast-host';

const router = createBrowserRouter(routes);

export function App(): ReactNode {
  return (
    <AppTheme>
      <RouterProvider router={router} />
      <ToastHost />
    </AppTheme>
  );
}
